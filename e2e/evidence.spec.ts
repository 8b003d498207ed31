import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';

test('both questions are asked twice, and a locked exhibit saves its report', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const { page } = window;
  await window.call('exhibit.choosePin', '2468');
  await window.press('Exhibit');
  await window.press('Add a question');
  const typed = { Question: '=<b>Fair?</b>', 'Choice 1': 'Quite', 'Choice 2': 'Hardly' };
  for (const [label, text] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(text);
  await window.press(/^Save$/);
  await window.sees('Not asked in Español and Français');
  await page.locator('footer button.primary').click();

  await window.press('Touch to live a life');
  await expect(window.button('Skip')).toBeFocused();
  await window.press('Luck');
  await window.sees('=<b>Fair?</b>');
  await window.press('Quite');
  await page.locator('main[data-scene=birth]').waitFor();
  await page.evaluate(() => {
    const { id } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    sessionStorage.setItem(`scene ${id}`, 'question');
  });
  await page.reload();
  await window.sees('And now?');
  await window.press('What you are given');
  await window.press('Hardly');
  await expect(window.button('Hardly')).toHaveCount(0);

  await window.key('F9');
  await page.locator('dialog[open]').waitFor();
  await page.keyboard.type('2468');
  await window.key('Enter');
  await expect(page.getByText('Answered both times, and compared here: 1.')).toHaveCount(2);
  const stick = folder();
  await window.press('Export one row a visit');
  await window.press(/^Save$/);
  await window.pick(stick, 'Save here');
  await window.sees('Saved as');
  expect(readFileSync(join(stick, 'each-visit.csv'), 'utf8')).toMatch(
    /,start,\d+,,1,luck,(What decides who wins\?[^,]+,){2}1,2(,'=<b>Fair\?<\/b> \| Quite \| Hardly){2}\r\n$/,
  );
  await window.press('Save a report');
  await window.pick(stick, 'Save here');
  await window.sees('visitor-report.pdf', { timeout: 30_000 });
  expect(readFileSync(join(stick, 'visitor-report.pdf'), 'latin1')).toContain('(Visitor report)');
  await window.quitBy('Quit the app');
});
