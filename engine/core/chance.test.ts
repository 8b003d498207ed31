import { expect, test } from 'vitest';
import { deriveSeed, flipCoin, rollDice, rollRefusal } from './chance';

const SAMPLES = 10_000;

/** Pearson's χ² must be within four standard deviations of what equally likely outcomes give. */
function expectUniform(outcomes: number, draw: (n: number) => unknown[]) {
  const tally = new Map<string, number>();
  for (let n = 0; n < SAMPLES; n++) {
    const outcome = draw(n).join();
    tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  }
  const expected = SAMPLES / outcomes;
  const chiSquared = [...tally.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  expect(tally.size).toBe(outcomes);
  expect(chiSquared).toBeLessThan(outcomes - 1 + 4 * Math.sqrt(2 * (outcomes - 1)));
}

const die = (seed: number, round: number, turn: number) => rollDice(seed, round, turn, 1)[0];

test.each<[string, number, (n: number) => unknown[]]>([
  ['three dice across seeds', 216, (n) => rollDice(n, 9, 1, 3)],
  ['three dice across turns', 216, (n) => rollDice(0, 9, n, 3)],
  ['three dice across the highest seeds', 216, (n) => rollDice(2 ** 32 - 1 - n, 9, 1, 3)],
  ['coins of neighbouring seeds', 16, (n) => [0, 1, 2, 3].map((i) => flipCoin(4 * n + i, 6))],
  ['coins of neighbouring rounds', 16, (n) => [6, 7, 8, 9].map((round) => flipCoin(n, round))],
  ['dice of neighbouring seeds', 36, (n) => [die(2 * n, 9, 1), die(2 * n + 1, 9, 1)]],
  ['dice of neighbouring keys', 216, (n) => [die(n, 9, 10), die(n, 10, 9), die(n, 9, 11)]],
  ["a round's coin and dice", 12, (n) => [flipCoin(n, 9), die(n, 9, 1)]],
])('%s are fair and independent', (_, outcomes, draw) => expectUniform(outcomes, draw));

// As 0.1.0 draws them. Unfinished sessions and lessons with a fixed seed depend on these.
test.each([
  [0, 'thhttth', '635 246 241', '35145', 'hhhth', 186450391],
  [1, 'hhthttt', '226 335 215', '52136', 'hthht', 893864183],
  [2026, 'hhthttt', '655 216 146', '14452', 'httht', 4042237276],
  [4294967295, 'tttthht', '255 241 464', '45362', 'thhtt', 3701165255],
])('seed %i gives the luck it always has', (seed, coins, dice, dieRolls, coinRolls, offspring) => {
  const squares = [-2, 0, 1, 16, 119];
  const refusals = (chance) =>
    squares.map((square, ply) => String(rollRefusal(seed, ply, square, chance))[0]).join('');
  expect([6, 7, 8, 9, 10, 11, 12].map((round) => flipCoin(seed, round)[0]).join('')).toBe(coins);
  expect([1, 2, 3].map((turn) => rollDice(seed, 9, turn, 3).join('')).join(' ')).toBe(dice);
  expect([refusals('die'), refusals('coin')]).toEqual([dieRolls, coinRolls]);
  expect(deriveSeed(seed, 3)).toBe(offspring);
});
