import { expect, test } from 'vitest';
import { BUILT_IN } from '../citizens/scenarios';
import { DEFAULT_LEVELS } from '../players/levels';
import { liveLife } from './life';
import { planFor } from './odds';
import { sketchChances } from './sketch';

test('a sketch has a chance for every moment, and ends as the life did', () => {
  const scenario = { ...BUILT_IN['short-life'], rounds: 2 };
  const plan = { ...planFor({ scenario, levels: DEFAULT_LEVELS }), lives: 0, rounds: 0 };
  const events = [];
  const { status } = liveLife(scenario, DEFAULT_LEVELS, 1, events);
  const chances = sketchChances({ plan, events });
  expect(chances.filter((each) => each >= 0 && each <= 100)).toHaveLength(events.length + 1);
  expect([status, chances.at(-1)]).toEqual(['out-of-rounds', 0]);
});
