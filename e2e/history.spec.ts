import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, expect, pullThePlug, ROOT, test } from './support/app';

const fixture = (name) => join(ROOT, 'engine/records/cases', `${name}.json`);
const LIFE = fixture('citizens-american-life-in-full');
const RELEASED = JSON.parse(
  readFileSync(join(ROOT, 'engine/citizens/editions/0.1.0.json'), 'utf8'),
);

async function openHistory(launch, ...files) {
  const window = await launch();
  await window.press('History');
  await window.choosePaths(...files);
  await window.press('Import');
  await window.sees('Import finished');
  return window;
}

const rows = ({ page }) => page.getByRole('list', { name: 'Sessions' }).getByRole('listitem');

test('import, filter, annotate, total, and delete with undo', async ({ launch }) => {
  const window = await openHistory(
    launch,
    LIFE,
    fixture('invalid-xin-passes'),
    fixture('bartleby-checkmate'),
  );
  const { page } = window;
  await window.sees('Sessions added: 2. Already here: 0. Failed: 1.');
  await window.press('Back');
  await window.sees('invalid-xin-passes.json');
  await window.press('History');
  await window.press('Close');
  await expect(rows(window)).toHaveCount(2);

  await page.getByLabel('Search').fill('xin against');
  await expect(rows(window)).toHaveText([/^\s*American/]);
  await window.press('Clear filters');
  await page.getByLabel('Game').selectOption('citizens');
  await expect(rows(window)).toHaveCount(1);
  await window.press('Star');
  await window.press(/^American Economic Life/);
  await page.getByRole('radio', { name: 'Notes' }).check();
  await page.getByRole('textbox', { name: 'Notes' }).fill('Zoë’s 100% <i>coin</i>');
  await window.press('Back');
  await window.press('Clear filters');
  await page.getByLabel('Search').fill("zoe's 100%");
  await page.getByLabel('Starred').check();
  await expect(rows(window)).toHaveText([/<i>coin<\/i>/]);

  await window.press('Delete');
  await window.sees('No session matches');
  await page.getByRole('radio', { name: 'Bin' }).check();
  await expect(window.button('Bring back')).toBeVisible();
  await window.press('Undo');
  await expect(window.button('Bring back')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Sessions' }).check();
  await expect(rows(window)).toHaveText([/<i>coin<\/i>/]);

  await page.getByLabel('Totals').check();
  await window.sees('One session');
  await window.sees('Faces of the dice');
});

test('review seeks, reports, branches and compares', async ({ launch, folder }) => {
  const window = await openHistory(launch, LIFE);
  const { page } = window;
  await window.press('Close');
  await window.press(/^American Economic Life/);
  await expect(page.locator('.point[aria-current=true]')).toBeInViewport({ timeout: 60_000 });
  await page.keyboard.press('Home');
  await window.sees('Round 1 begins.');
  await page.keyboard.press('ArrowRight');
  await expect(window.board).toHaveAttribute('data-at', '1');
  for (const [control, key, at] of [
    [page.getByRole('radio', { name: 'Moves' }), 'ArrowLeft', '0'],
    [page.getByRole('radio', { name: 'Turning points' }), 'ArrowRight', '1'],
  ]) {
    await control.check();
    await page.keyboard.press(key);
    await expect(window.board).toHaveAttribute('data-at', at);
  }
  await page.getByRole('slider').press('PageDown');
  await window.sees('Round 2 begins.');
  await page.keyboard.press('Home');
  await window.press('Autoplay');
  await expect(window.board).not.toHaveAttribute('data-at', /^[012]$/);
  await window.press('Pause');
  await window
    .button(/Coin · Round/)
    .first()
    .click({ timeout: 60_000 });
  await expect(window.board.locator('.coin')).toBeVisible();
  await page
    .locator('figure svg')
    .first()
    .click({ position: { x: 30, y: 40 } });
  await window.sees('Round 1 begins.');

  await page.getByText('Study', { exact: true }).click();
  await page.getByLabel('Comment on this position').fill('نقلة هادئة');
  const pdf = join(folder(), 'report.pdf');
  await window.choosePaths(pdf);
  await window.press('Save PDF');
  await window.press('Back');
  await window.sees('Saved as', { timeout: 90_000 });
  const printed = readFileSync(pdf, 'latin1');
  expect(printed.match(/\/Type \/Page\b/g).length).toBeGreaterThan(2);
  // A PDF holds only the fonts that it draws with, and only the comment is in Arabic.
  expect(printed.match(/\/FontName \S+/g).join()).toContain('NotoSansArabic');

  await window.press(/^American Economic Life/);
  // Review goes to its largest step by itself, which must not overtake these.
  await page.locator('.point[aria-current=true]').waitFor();
  await page.getByRole('slider').press('Home');
  await window.press('Step forward');
  await window.press('Step forward');
  await window.press('What if?');
  await window.ready();
  const { head, at } = await window.view();
  expect(at).toBe(2);
  const original = await window.call('play.open', head.branchedFrom.id);
  expect(original.value.at).toBe(JSON.parse(readFileSync(LIFE, 'utf8')).events.length);

  await window.press('Leave');
  await window.press('History');
  for (const row of [0, 1]) await window.button('Pick to compare').nth(row).click();
  await expect(page.locator('.board')).toHaveCount(2);
  await expect(page.locator('.chance[aria-busy=false] .line')).toHaveCount(2, { timeout: 60_000 });
  await expect(page.getByText(/win from a lone king/)).toHaveCount(2);
});

test('History keeps its place, and finds a title in the language on screen', async ({
  launch,
  folder,
}) => {
  const [dataDir, files] = [folder(), folder()];
  const start = JSON.parse(readFileSync(fixture('citizens-start'), 'utf8'));
  for (let index = 0; index < 40; index++) {
    const scenario = index === 0 ? RELEASED['short-life'] : start.scenario;
    writeFileSync(
      join(files, `${index}.json`),
      JSON.stringify({ ...start, scenario, id: `s${index}` }),
    );
  }
  cli('import', files, '--data-dir', dataDir);
  const window = await launch({ dataDir });
  await window.press('History');
  await window.press(/more/i);
  const row = rows(window).nth(36);
  await row.getByRole('button').first().click();
  await window.sees('Round 1 begins.');
  await window.press('Back');
  await expect(row).toBeInViewport();
  await row.getByRole('button', { name: 'Delete' }).click();
  await expect(rows(window)).toHaveCount(39);
  await window.press('Undo');
  await expect(rows(window)).toHaveCount(40);
  await expect(row).toBeInViewport();

  await window.call('settings.change', { language: 'es' });
  await window.page.reload();
  await window.page.getByRole('searchbox').fill('una vida corta');
  await expect(window.page.locator('li.card')).toHaveText([/Una vida corta/]);
});

test('a backup that fails is told; one is restored by hand, and by itself after damage', async ({
  launch,
  folder,
}) => {
  const window = await openHistory(launch, LIFE);
  await window.press('Close');
  const blocked = join(window.dataDir, 'backups');
  rmSync(blocked, { recursive: true, force: true });
  writeFileSync(blocked, 'A file in the place of the folder');
  await window.call('backups.retry');
  await window.sees('The automatic backup failed');
  // As for staff who come later.
  await window.page.reload();
  await window.sees('The automatic backup failed');
  await window.press('Close');

  rmSync(blocked);
  await window.page.getByLabel('Backups').check();
  await window.press('Back up now');
  await window.sees('No. 1');
  await expect(window.page.getByText('The automatic backup failed')).toHaveCount(0);

  await window.choosePaths(join(folder(), 'kept.sqlite'));
  await window.press('Save a backup…');
  await window.sees('Saved as');
  await window.call('play.start', {
    setup: { game: 'bartleby', options: {} },
    players: { white: {}, black: {} },
  });
  await window.press('Restore from a file…');
  await window.press('Restore');
  await expect(rows(window)).toHaveCount(1);
  await window.app.close();

  writeFileSync(join(window.dataDir, 'citizens-chess.sqlite'), 'not a database '.repeat(500));
  // An exhibit tells nobody but staff, and may be switched off before any come.
  const exhibit = await launch({ dataDir: window.dataDir, args: ['--kiosk'] });
  await exhibit.sees('Two lives. Who wins?');
  await pullThePlug(exhibit);
  const again = await launch({ dataDir: window.dataDir });
  await again.sees('has been restored');
  await again.press('Close');
  await again.press('History');
  await expect(rows(again)).toHaveCount(1);
});
