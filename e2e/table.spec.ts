import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, expect, ROOT, test } from './support/app';

const readCase = (name) =>
  JSON.parse(readFileSync(join(ROOT, 'engine/records/cases', `${name}.json`), 'utf8'));

/** Sits down at a case, after the events that `keep` leaves of it. */
async function sitAt({ launch, folder }, name, keep = (events) => events) {
  const [dataDir, file, record] = [folder(), join(folder(), 'case.json'), readCase(name)];
  writeFileSync(file, JSON.stringify({ ...record, events: keep(record.events) }));
  expect(cli('import', file, '--data-dir', dataDir).status).toBe(0);
  const window = await launch({ dataDir });
  const [{ id }] = (await window.call('play.unfinished')).value;
  await window.open({ screen: 'play', id });
  await window.ready();
  return window;
}

test('a time-lapse outlives a reload, and after Stop a typed move is the next event', async ({
  launch,
}) => {
  const window = await launch({ args: ['--seed', '2'] });
  const { page } = window;
  await window.press('Begin a life');
  await page.getByRole('textbox').first().fill('Ada');
  await page.getByLabel('Computer').first().check();
  await page.getByLabel('Person').first().check();
  await expect(page.getByRole('textbox').first()).toHaveValue('Ada');
  await window.seatTwoPeople();
  await window.press('Start');
  await window.press('Begin round 1');

  await window.press('Let the computer finish');
  await page.reload();
  await window.press('Stop');
  await expect(window.prompt).not.toHaveText(/playing on|Stopping/);
  // The time-lapse may have been stopped at a ledger.
  for (const next of await window.button(/^Begin round/).all()) await next.click();
  await window.ready();
  const { at, legal } = await window.view();
  await window.button('Hint').focus();
  await window.changing(() => page.keyboard.type(`${legal[0]}\n`));
  const { frames } = await window.view();
  expect(frames.filter((frame) => frame.at > at && frame.event).map(({ event }) => event)).toEqual([
    { type: 'move', move: legal[0] },
  ]);
});

test('a strike is announced and marked, and resignations are in the move list', async ({
  launch,
  folder,
}) => {
  const window = await sitAt({ launch, folder }, 'bartleby-only-a-strike-answers-check');
  await expect(window.prompt).toHaveText(/White is in check and must strike/);
  await expect(window.page.locator('.struck')).toHaveAttribute('data-square', 'f2');
  await expect(window.page.getByText('Bartleby resigns', { exact: true })).toHaveCount(2);
  await window.tap('h1');
  await window.sees('I would prefer not to.');
  await window.tap('e1');
  await expect(window.board.locator('square.selected:visible')).toHaveCount(1);
  await expect(window.page.getByText('I would prefer not to.')).toHaveCount(0);
  await window.changing(() => window.tap('f2'));
});

test('a promotion typed without its piece asks for one', async ({ launch, folder }) => {
  const name = 'citizens-promotion-carries-over';
  const { events } = readCase(name);
  const at = events.findIndex(({ move }) => move?.length === 5);
  const window = await sitAt({ launch, folder }, name, () => events.slice(0, at));
  await window.page.keyboard.type(`${events[at].move.slice(0, 4)}\n`);
  await window.changing(() => window.press('Knight'));
  expect((await window.view()).frames.at(-1).lastMove).toBe(`${events[at].move.slice(0, 4)}n`);
});

test('the keyboard keeps its place as Bartleby is placed, and Escape puts him down', async ({
  launch,
}) => {
  const window = await launch();
  await window.startCustom({ game: 'bartleby', options: {} }, { seed: 3 });
  for (const square of ['a1', 'h8']) {
    await window.changing(() => window.button(`Bartleby to ${square}`).press('Enter'));
    await expect(window.page.locator('[role=grid] :focus')).toHaveCount(1);
  }
  await window.press('Move Bartleby');
  await expect(window.button('Move Bartleby')).toHaveAttribute('aria-expanded', 'true');
  await window.key('Escape');
  await expect(window.button('Move Bartleby')).toHaveAttribute('aria-expanded', 'false');
});

// A careless `:has` selector, or a `dir` that Svelte sets again, restyles hundreds at each move.
test('a move restyles only what it changes', async ({ launch, folder }) => {
  const window = await launch();
  await window.beginLife();
  await window.play('e1e2');
  await window.app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({
      included_categories: ['disabled-by-default-devtools.timeline.invalidationTracking'],
    }),
  );
  await window.play('e7e5 e2e3');
  await window.page.evaluate(() => new Promise(requestAnimationFrame));
  const trace = await window.app.evaluate(
    ({ contentTracing }, file) => contentTracing.stopRecording(file),
    join(folder(), 'trace.json'),
  );
  const restyled = readFileSync(trace, 'utf8').split('StyleResolver::ResolveStyle').length - 1;
  expect(restyled).toBeGreaterThan(0);
  expect(restyled).toBeLessThan(550);
});
