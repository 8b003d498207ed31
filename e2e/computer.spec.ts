import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN } from '../engine/citizens/scenarios';
import { expect, test } from './support/app';

const byComputer = ({ frames }) =>
  frames.filter(({ event }) => event?.type === 'move').map(({ event }) => event.by === 'computer');

/** What a player must see, of all that lies under the card of a running job. */
const coveredByTray = ({ page }) =>
  page.locator('.job.running').evaluate((job) => {
    const card = job.getBoundingClientRect();
    return [
      ...document.querySelectorAll(
        '.board, .top, .left, .right, .controls, .chance, .moves > .card',
      ),
    ]
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < card.right && right > card.left && top < card.bottom && bottom > card.top;
      })
      .map((part) => part.className);
  });

test('the computer answers, hints, and lives the rest of a life until stopped', async ({
  launch,
}) => {
  const window = await launch();
  const players = { white: {}, black: { level: 'novice' } };
  const setup = { game: 'citizens', scenario: BUILT_IN['short-life'] };
  await window.startCustom(setup, { players, seed: 2 });
  await window.press('Begin round 1');
  await window.play('e1e2');
  await window.ready();
  await window.press('Hint');
  await expect(window.prompt).toHaveText(/^Xin to move\. Try e2 to [d-f][1-3]\. That .+\.$/);
  const view = await window.view();
  expect(byComputer(view)).toEqual([false, true]);
  await window.call('play.act', { id: view.head.id, at: view.at, intent: { type: 'draw' } });
  expect((await window.view()).at).toBe(view.at);

  await window.press('Finish this round for me');
  await window.sees('Round 1 is over', { timeout: 60_000 });
  await window.press('Let the computer finish');
  await expect(window.board).not.toHaveAttribute('data-fen', / 1$/);
  await window.press('Stop');
  await expect(window.prompt).not.toHaveText(/playing on/);

  await window.hurry();
  await window.press('Let the computer finish');
  await window.sees(/Xin won, in round|Xin ran out of rounds/, { timeout: 100_000 });
  expect(byComputer(await window.view()).slice(1)).not.toContain(false);
});

test('the computer places its Bartleby and plays White against a person', async ({ launch }) => {
  const window = await launch();
  await window.press('Begin a game');
  await window.page.getByLabel('Computer').first().check();
  await window.seatTwoPeople();
  await window.press('Start');
  await window.changing(() => window.tap('a8'));
  await window.ready();
  // Its Bartleby may take a free step before the move.
  expect(`${byComputer(await window.view())}`).toMatch(/^true,false,true(,true)?$/);
});

test('the simulator compares scenarios, exports, opens a life and can be stopped', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  const file = join(folder(), 'odds.csv');
  await window.press('Laboratory');
  await window.press('Simulator');
  const seed = window.page.getByLabel('Seed');
  await seed.fill('');
  await seed.pressSequentially('٧٩٤٢');
  await expect(seed).toHaveValue('7942');
  await window.page.getByLabel('Lives in each').selectOption({ label: '10 lives' });
  await window.press('Live these lives');
  await expect(window.page.getByText('won, of 10 lives')).toHaveCount(2, { timeout: 30_000 });
  await window.sees(/Beside American Economic Life: \d+ more in 100/);
  await window.sees('It is not economic data');
  await window.choosePaths(file);
  await window.press('Export CSV');
  await window.press(/^Save$/);
  await window.sees('Saved as');
  await window.closeNotice();
  expect(readFileSync(file, 'utf8').trim().split('\r\n')).toHaveLength(25);
  expect(readFileSync(file, 'utf8')).toMatch(/^Born Wealthy,.*Not typical/m);

  await window.press(/^Life 1:/);
  // Review goes to its largest step by itself, once it has found it.
  await expect(async () => {
    await window.page.keyboard.press('Home');
    await expect(window.board).toHaveAttribute('data-fen', /RNBQKBNR w/, { timeout: 500 });
  }).toPass();
  await window.press('Back');
  await window.page.getByLabel('Lives in each').selectOption({ label: '100,000 lives' });
  await window.press('Live these lives');
  await window.sees('Simulating…');
  await window
    .button(/^Life 1:/)
    .first()
    .click();
  await expect(window.board).toBeVisible();
  await window.sees('Simulating…');
  await expect.poll(() => coveredByTray(window)).toEqual([]);
  await window.press('Back');
  await window.press('Back');
  await window.beginLife();
  await window.ready();
  for (const size of [
    [768, 1024],
    [1024, 768],
  ]) {
    await window.resize(...size);
    await expect.poll(() => coveredByTray(window)).toEqual([]);
  }
  await window.press('Leave');
  await window.press('Laboratory');
  await window.press('Simulator');
  await window.press('Stop');
  await window.sees('Simulation stopped');
  await expect(window.button('Live these lives')).toBeVisible();
  await expect(window.page.getByText('not yet a result')).toHaveCount(2);
  await expect(window.button('Export CSV')).toHaveCount(0);
  expect((await window.call('simulator.export')).failure.reason.code).toBe('unfinishedRun');
});
