import { expect, test } from 'vitest';
import { BUILT_IN } from '../citizens/scenarios';
import { liveLife } from './life';
import { byRound, proportion, quantile, sum } from './statistics';
import { addTally, countLife, emptyTally, lifeSeed } from './tally';

test('gives Wilson intervals', () => {
  expect(proportion(10, 100)).toEqual({
    value: 0.1,
    low: expect.closeTo(0.0552, 4),
    high: expect.closeTo(0.1744, 4),
  });
  expect(proportion(0, 10).high).toBeCloseTo(0.2775, 4);
});

test('finds quantiles in numeric order', () => {
  expect([0.25, 0.5, 0.75].map((share) => quantile({ 10: 1, 9: 2, 100: 1 }, share))).toEqual([
    9, 9, 10,
  ]);
});

test('tallies add up the same however the lives are divided', () => {
  const scenario = BUILT_IN['born-wealthy'];
  const [whole, merged] = [emptyTally(scenario), emptyTally(scenario)];
  const parts = [0, 1, 2].map(() => emptyTally(scenario));
  for (let life = 0; life < 12; life++) {
    const story = liveLife(scenario, { xin: 'random', entropy: 'random' }, lifeSeed(1, life));
    for (const tally of [whole, parts[life % 3]]) countLife(tally, life, story);
  }
  for (const part of parts.reverse()) addTally(merged, part);
  expect(merged).toEqual(whole);
  expect(byRound(whole)[0]).toMatchObject({ lives: 12, wealth: { value: 39 } });
  expect(sum(Object.values(whole.outcomes))).toBe(sum(byRound(whole).map((round) => round.lives)));
});
