import { expect, test, vi } from 'vitest';
import { averageOf, walkOf } from '../../../engine/simulation/life-account';
import { figureOf, whomOf } from '../../ui/odds/wording';
import { accountSentences } from './account-wording';

vi.mock('../../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../../base/settings.svelte', () => ({ settings: { language: 'en' } }));

const LIFE = {
  even: 99,
  birth: 20,
  now: 0,
  start: -79,
  own: 1,
  margin: 3,
  movesByHand: 3,
  moves: 90,
  over: true,
  opponent: false,
};
const told = (change, scenario = {}, who = 'you') =>
  accountSentences({ ...LIFE, ...change }, scenario, who).join(' ');

test('a life is told in three sentences', () => {
  expect(accountSentences(LIFE, {}, 'you')).toEqual([
    'Born with an army to match Entropy’s, 99 in 100 win; born as you were, 20.',
    'You made 3 of Xin’s 90 moves by hand, which made no difference we can measure.',
    'The rest was luck, and this time Xin ran out of rounds.',
  ]);
});

test.each([
  [{ movesByHand: 0, own: 0 }, 'The computer made all 90 of Xin’s moves, so none of this was your'],
  [{ movesByHand: 0, moves: 0, own: 0 }, 'No move was made'],
  [{ movesByHand: 90 }, 'You made all of Xin’s 90 moves by hand'],
  [{ own: -12 }, 'lowered the chance by 12.'],
  [{ own: -12, margin: 15 }, 'no difference we can measure'],
  [{ own: 134, now: 100 }, 'raised the chance by 134. That runs off the scale'],
  [{ own: -35 }, 'more than the start gave'],
  [{ over: false, now: 0.3 }, 'not over, and the chance is now under 1 in 100.'],
  [{ even: 99.8, birth: 99.7, start: -0.1 }, 'over 99 in 100 win; born as you were, much the same'],
  [{ opponent: true, now: 100 }, 'luck and the opponent, and this time Xin won.'],
])('%o is told truly', (change, words) => {
  expect(told(change)).toContain(words);
  const { stops, steps } = walkOf({ ...LIFE, ...change });
  expect(steps.map((step, index) => stops[index] + step)).toEqual(stops.slice(1));
});

test('costs, debt and a floor are named as part of the start', () => {
  expect(told({}, { costs: [{}], debt: {}, floor: {} }, 'xin')).toMatch(
    /^In a life with costs to pay, debt, and a safety net, born .* born as Xin was, 20\. A person made/,
  );
});

test('a class can show an effect that is too small to measure in any one life', () => {
  const life = { ...LIFE, own: 8, margin: 12 };
  expect([1, 16].map((lives) => walkOf(averageOf(Array(lives).fill(life))).steps[1])).toEqual([
    0, 8,
  ]);
});

test('a figure says when it is unfinished or rough, and whom it describes', () => {
  const tally = { lives: 10, wins: [2] };
  const states = [{ finished: true }, { finished: false }, { finished: true, rough: true }];
  expect(states.map((state) => figureOf({ tally, ...state }))).toEqual([
    '20 in 100',
    '20 in 100 so far',
    'roughly 20 in 100',
  ]);
  expect(whomOf({ levels: { xin: 'casual', entropy: 'novice' } })).toContain('Xin is the better');
  expect(whomOf({ levels: { xin: 'casual', entropy: 'club' }, rough: true })).toMatch(
    /too slow.* Entropy at level Club, so Entropy is the better/,
  );
});
