import { flipCoin, rollDice } from '../engine/core/chance';
import { expect, pullThePlug, test } from './support/app';

/** The first seed that gives heads, then tails, and three ones on Xin's second turn of round 9. */
function eventfulSeed() {
  for (let seed = 0; ; seed++) {
    const fatal = (round, turn) => rollDice(seed, round, turn, 3).join('') === '111';
    const calm = [9, 10, 11, 12].every((round) => !fatal(round, 1));
    if (flipCoin(seed, 6) === 'heads' && flipCoin(seed, 7) === 'tails' && fatal(9, 2) && calm)
      return seed;
  }
}

async function drawUntil(window, from, to) {
  for (let round = from; round < to; round++) {
    await window.agreeDraw();
    await window.press(`Begin round ${round + 1}`);
  }
}

const custom = (scenario) => ({
  game: 'citizens',
  scenario: { name: 'Test', rounds: 1, ...scenario },
});

test('a life through all twelve rounds, with the queen, heads, tails and a loss by dice', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  await window.press('Begin a life');
  await window.seatTwoPeople();
  await page.getByLabel('Name for Xin').fill('<b>Zoë</b>');
  await window.press('More ways to play');
  await page.getByLabel('Seed').fill(String(eventfulSeed()));
  await window.press('Start');
  await expect(page.getByRole('listitem').filter({ hasText: 'Healthcare' })).toContainText('Empty');
  await window.press('Begin round 1');
  await expect(window.prompt).toContainText('<b>Zoë</b> to move');

  await window.play('e1e2 e7e5 e2e3 e5e4 e3e4');
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText('♔xe4');
  await window.agreeDraw();
  await window.sees('Xin gets the pieces Xin captured');
  await expect(page.getByRole('row', { name: 'Captured 1 pawn' })).toBeVisible();
  await window.press('Begin round 2');
  await expect(window.board).toHaveAttribute('data-fen', /8\/4P3\/4K3 w/);

  await drawUntil(window, 2, 5);
  await expect(window.board).toHaveAttribute('data-fen', /4P3\/3QK3 w/);
  await window.agreeDraw();
  // The second tap must not clear the result away.
  await window.doubleTap(window.button('Flip the coin'), {
    between: () => window.button('Begin round 6').waitFor(),
  });
  await window.sees('Heads. The coin takes nothing.');
  await expect(page.locator('.veil .coin').last()).toHaveAttribute('data-face', 'heads');
  await window.press('Begin round 6');
  await window.agreeDraw();
  await window.press('Flip the coin');
  await window.sees('Tails. The coin takes the queen.');
  await window.press('Begin round 7');
  await expect(window.board).toHaveAttribute('data-fen', /4P3\/4K3 w/);

  await drawUntil(window, 7, 9);
  await window.press('Roll the dice');
  await window.play('e2e4 e7e5');
  await window.button('Roll the dice').waitFor();
  await window.tap('a4');
  await window.sees('Every die showed a one');
  await window.press('Begin round 10');
  await page.getByRole('switch', { name: 'Roll for me' }).check();
  await drawUntil(window, 10, 12);
  await window.agreeDraw();

  await window.sees('Xin ran out of rounds');
  await window.sees('A person played Entropy');
  expect((await window.view()).story.rounds).toHaveLength(12);
});

test('a life that Xin wins, dragging on a turned board, and the next in another scenario', async ({
  launch,
}) => {
  const window = await launch();
  await window.beginLife();
  await drawUntil(window, 1, 5);
  await window.press('Turn board');
  await window.animate(true);
  for (const move of ['e1f1', 'f7f6', 'f1e1', 'g7g5', 'd1h5']) {
    await window.changing(() => window.drag(move.slice(0, 2), move.slice(2)));
  }
  await window.sees('Xin won, in round 5');
  await window.press('Home');
  await window.sees('Is it a fair game?');
  expect((await window.call('play.unfinished')).value).toEqual([]);

  await window.press('Begin a life');
  await window.page.getByLabel('Scenario').selectOption('born-wealthy');
  await window.sees('Xin is born with a full army');
  await window.press('Start');
  await expect(window.button('Begin round 1')).toBeVisible();
  expect((await window.view()).head.setup.scenario.name).toBe('Born Wealthy');
});

test('the dice are rolled once: not again after a kill, nor by the tap that makes Entropy’s move', async ({
  launch,
}) => {
  const first = await launch({ args: ['--seed', '1'] });
  await first.startCustom(custom({ dice: { fromRound: 1, count: 3 } }));
  await first.press('Begin round 1');
  await expect(first.page.locator('.dice .blank')).toHaveCount(3);
  await first.press('Roll the dice');
  await first.play('e1e2 d7d5');
  await first.press('Roll the dice');
  await first.ready();
  const before = await first.view();
  await pullThePlug(first);

  const second = await launch({ dataDir: first.dataDir });
  await second.press(/^Continue/);
  await second.sees(`${rollDice(1, 1, 2, 3).join(', ')}: play on.`);
  expect(await second.view()).toEqual(before);
  await second.play('e2e3');

  // Timers are held, so that the answer to the move overtakes the board's report of the tap.
  await second.ready();
  await second.page.clock.install();
  await second.page.clock.pauseAt(Date.now() + 60_000);
  await second.play('e7e5');
  await second.page.clock.runFor(1000);
  expect((await second.view()).awaiting).toBe('dice');
  await second.page.clock.resume();

  await second.press('Roll the dice');
  await expect(second.button(/play on/)).toBeVisible();
  await second.agreeDraw();
  await expect(second.button(/^Last roll/)).toBeVisible();
});

test('en passant clears its victim, and a promotion can be cancelled or picked', async ({
  launch,
}) => {
  const window = await launch();
  await window.startCustom(custom({ grants: [{ label: 'Pawn', round: 1, pieces: { pawn: 1 } }] }));
  await window.press('Begin round 1');
  await window.play('e2e4 a7a6 e4e5 d7d5 e5d6');
  await expect(window.board.locator('cg-board piece.black.pawn')).toHaveCount(7);
  // A tap must still land on its square.
  await window.page.evaluate(() => (document.querySelector('main').style.translate = '90px -40px'));
  await window.play('a6a5 d6c7 a5a4');
  await window.page.evaluate(() => (document.querySelector('main').style.translate = ''));
  await window.drag('c7', 'b8');
  await window.press('Cancel');
  await expect(window.board.locator('cg-board piece.black.knight')).toHaveCount(2);
  await window.drag('c7', 'b8');
  await window.press('Knight');
  await expect(window.board).toHaveAttribute('data-fen', /^rNbqkbnr/);
});
