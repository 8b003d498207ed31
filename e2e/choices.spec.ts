import { expect, pullThePlug, test } from './support/app';

test('a life of choices outlives a kill while choosing, and ends beside real lives', async ({
  launch,
}) => {
  const first = await launch({ args: ['--seed', '1'] });
  await first.press(/A life of choices/);
  await first.press('Born poor');
  await first.press('Go on');
  await first.press('Begin your life');
  await first.press('Faster');
  await first.sees('You have 7 rounds left', { timeout: 60_000 });
  await first.press('Go on');
  const heading = await first.page.getByRole('heading', { name: /your choice/ }).innerText();
  const cards = await first.page.getByRole('group', { name: 'Your choice' }).innerText();
  await first.sees('+5 Wages');
  await pullThePlug(first);

  const window = await launch({ dataDir: first.dataDir });
  const { page } = window;
  await window.press(/^Continue/);
  await window.sees(heading);
  expect(await page.getByRole('group', { name: 'Your choice' }).innerText()).toBe(cards);
  await page.getByRole('group', { name: 'Your choice' }).getByRole('button').first().press('Enter');
  await expect(page.getByRole('group', { name: 'Your choice' })).toHaveCount(0);

  // The years between are lived by ear in speech.spec.ts. The stage would play against us here.
  const { head } = await window.view();
  const stage = page.url();
  await window.press('Leave');
  await window.playOut(head.id);
  await page.evaluate((stage) => (location.href = stage), stage);
  await page.reload();
  await page.locator('[data-scene=over] .way button').click();
  await window.sees('How many in 100 win?', { timeout: 60_000 });
  await expect(page.getByRole('img', { name: /With your choices/ })).toHaveCount(3);
  await window.press('Same choices, another start');
  await window.sees('If you were born rich');
  await expect(page.getByRole('row', { name: /^Age 18 Study/ })).toBeVisible();
  await window.press('And in real life?');
  await window.press('Show me');
  await window.sees('Who ends up in the richest fifth?');
});
