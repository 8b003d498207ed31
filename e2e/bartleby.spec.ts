import { BartlebyGame } from '../engine/bartleby/game';
import { expect, pullThePlug, test } from './support/app';

/** The first seed whose throws allow `moves` and then satisfy `wanted`. */
function seedFor(options, moves, wanted = () => true) {
  for (let seed = 0; ; seed++) {
    const frames = [];
    const game = new BartlebyGame(options, (frame) => frames.push(frame));
    const allowed = moves.split(' ').every((move) => {
      if (!game.legal().includes(move)) return false;
      game.apply({ type: 'move', move });
      if (game.awaiting === 'refusals') game.apply(game.chance(seed));
      return true;
    });
    if (allowed && wanted(frames, game)) return String(seed);
  }
}

async function begin(window, seed, choose = async () => {}) {
  await window.press('Begin a game');
  await window.press('More ways to play');
  await window.page.getByLabel('Seed').fill(seed);
  await window.seatTwoPeople();
  await choose(window.page);
  await window.press('Start');
}

async function place(window, ...squares) {
  for (const square of squares) await window.changing(() => window.tap(square));
}

const DIE = { chance: 'die', strikeInPlace: false, step: 'free' };

test('a game with dice to checkmate, in which a Bartleby resigns', async ({ launch }) => {
  const line = 'e2e4 e7e5 f1c4 d7d6 d1h5 g8f6 h5f7';
  const seed = seedFor(DIE, `@a1 @a8 ${line}`, (frames) => frames.some((frame) => frame.resigned));
  const window = await launch({ motion: true });
  await begin(window, seed);
  await place(window, 'a1', 'a8');
  await expect(window.page.locator('.influence')).toHaveCount(2);
  await window.play('e2e4');
  await window.ready();
  await window.animate(false);
  await window.play('e7e5 f1c4 d7d6 d1h5 g8f6');
  await window.sees('White’s Bartleby has refused four times running');
  await expect(window.page.locator('.frozen')).toHaveCount(6);
  await window.play('h5f7');
  await window.sees('White wins');
  await window.sees('Bartleby resigned on move 4');
  await window.sees(/\d+ refusals in \d+ throws/);
});

test('a game with coins and a strike, ended by resignation, and a waiver in check', async ({
  launch,
}) => {
  const seed = seedFor({ chance: 'coin', strikeInPlace: true }, '@c1 @h8 b1c3 b7b5 c3*b5');
  const window = await launch();
  await begin(window, seed, async (page) => {
    await page.getByLabel('A coin').check();
    await page.getByLabel('strike in place').check();
  });
  await place(window, 'c1', 'h8');
  await window.play('b1c3 b7b5');
  await window.changing(async () => {
    await window.tap('c3');
    await window.sees('A ringed piece can be struck.');
    await window.tap('b5');
  });
  await expect(window.board).toHaveAttribute('data-fen', /^rnbqkbnr\/p1pppppp\/8\/8\/8\/2N5/);
  await expect(window.page.getByRole('region', { name: 'Moves' })).toContainText('c3*b5');
  await window.press('Resign');
  await window.press('White resigns');
  await window.sees('Black wins');

  const line = 'e2e4 f7f6 d1h5';
  const waiving = seedFor(DIE, `@a1 @h8 ${line}`, (frames) => frames.at(-1).waived);
  await window.startCustom({ game: 'bartleby', options: DIE }, { seed: Number(waiving) });
  await place(window, 'a1', 'h8');
  await window.play(line);
  await window.sees('Black’s refusals are waived');
  await window.play('g7g6');
});

test('Bartleby moves by tap or drag, and never takes his neighbour with him', async ({
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  await begin(window, seedFor(DIE, '@g1 @b8 @g2 a2a3 @b7 h7h6 g2g3'));
  await place(window, 'g1', 'b8');
  await window.changing(async () => {
    await page.locator('.handle').click();
    await window.tap('g2');
  });
  await window.play('a2a3');
  await window.changing(async () => {
    await page.locator('.handle').hover();
    await page.mouse.down();
    const { x, y } = await window.centre('b7');
    await page.mouse.move(x, y, { steps: 4 });
    await expect(page.locator('.influence.preview')).toBeVisible();
    await page.mouse.up();
  });
  await window.play('h7h6 g2g3');
  await expect(window.board).toHaveAttribute(
    'data-fen',
    /^rnbqkbnr\/ppppppp1\/7p\/8\/8\/P5P1\/1PPPPP1P\/RNBQKBNR/,
  );
  await expect(page.locator('.bartleby[data-side=white]')).toHaveAttribute('data-square', 'g2');
  await expect(page.locator('.bartleby[data-side=black]')).toHaveAttribute('data-square', 'b7');
  // He can still be picked up once a piece has been.
  await page.locator('.handle').click({ trial: true });
});

test('killed after a touched piece has refused, it continues with the same refusal', async ({
  launch,
}) => {
  const refusing = (window) =>
    window.page
      .locator('.refusing')
      .evaluateAll((marks) => marks.map((mark) => mark.dataset.square));
  const first = await launch();
  const seed = seedFor({ ...DIE, roll: 'touched' }, '@d1 @e8 e2e4', (frames) =>
    frames.at(-1).refusing.includes('e2'),
  );
  await begin(first, seed, (page) => page.getByLabel('The touched piece').check());
  await place(first, 'd1', 'e8');
  await first.play('e2e4');
  await first.sees('I would prefer not to.');
  await first.ready();
  const [view, marks] = [await first.view(), await refusing(first)];
  expect(marks).toEqual(['e2']);
  await pullThePlug(first);

  const second = await launch({ dataDir: first.dataDir });
  await second.press(/^Continue/);
  await second.ready();
  expect([await second.view(), await refusing(second)]).toEqual([view, marks]);
});
