import { expect, test } from 'vitest';
import { BUILT_IN, DEFAULT_SCENARIO } from '../citizens/scenarios';
import { liveLife } from './life';
import { liveSideBySide } from './side-by-side';

const LEVELS = { xin: 'novice', entropy: 'novice' };
const base = BUILT_IN[DEFAULT_SCENARIO];
const withGift = (scenario, round) => ({
  ...scenario,
  grants: [...scenario.grants, { label: 'Gift', round, pieces: { rook: 2 } }],
});

test.each([1, 2])('lives side by side are the lives lived apart, with seed %i', (seed) => {
  const scenarios = [
    ...Object.values(BUILT_IN).flatMap((scenario) => [scenario, withGift(scenario, 4)]),
    { ...base, rounds: 5 },
    { ...base, dice: { fromRound: 2, count: 1 } },
    { ...base, survivorsFromRound: 5 },
    { ...base, name: 'The same to the end' },
  ];
  expect(liveSideBySide(scenarios, LEVELS, seed)).toEqual(
    scenarios.map((scenario) => liveLife(scenario, LEVELS, seed)),
  );
});

test('the rounds before a gift are played once', () => {
  const [plain, helped] = liveSideBySide([base, withGift(base, 4)], LEVELS, 1);
  const shared = helped.rounds.map(({ captures }, at) => captures === plain.rounds[at]?.captures);
  expect(shared.lastIndexOf(true)).toBe(2);
});
