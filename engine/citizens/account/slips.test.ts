import { expect, test } from 'vitest';
import { playOut } from '../../games/computer';
import { lifeIn } from '../../games/lives';
import { FULL_ARMY } from '../../chess/army';
import { scenarioSchema } from '../scenario';
import { BUILT_IN } from '../scenarios';
import { slipsIn } from './slips';

const even = scenarioSchema.parse({
  name: 'Even',
  rounds: 2,
  grants: [{ label: 'Army', round: 1, pieces: FULL_ARMY }],
});
const slipsOf = (line, by) =>
  slipsIn(
    even,
    line.split(' ').map((move) => ({ type: 'move', move, by })),
  );

test('a queen given for a pawn is a slip of eight, unless the computer gave her', () => {
  const line = 'e2e4 e7e5 d1h5 b8c6 h5e5';
  const [slip, ...others] = slipsOf(line);
  expect([slip, others]).toMatchObject([{ event: 4, pawns: 8 }, []]);
  expect(slip.good).toEqual(expect.arrayContaining([slip.better, 'f1c4']));
  expect(slip.good).not.toContain('h5f7');
  expect(slipsOf(line, 'computer')).toEqual([]);
});

test('a queen left on offer is one slip, and an even exchange is none', () => {
  expect(slipsOf('g1f3 e7e6 b1c3 d8h4 a2a3 a7a6 b2b3')).toMatchObject([
    { event: 4, better: 'f3h4', good: ['f3h4'] },
  ]);
  expect(slipsOf('e2e4 d7d5 e4d5 d8d5 b1c3')).toEqual([]);
});

test('a hopeless life has something to try again', () => {
  const scenario = BUILT_IN['short-life'];
  const levels = { white: 'random', black: 'novice' };
  const events = playOut({ setup: lifeIn(scenario), levels, seed: 3 });
  const slips = slipsIn(
    scenario,
    events.map((event) => ({ ...event, by: undefined })),
  );
  expect(slips.length).toBeGreaterThan(0);
  for (const { event, good } of slips) expect(good).not.toContain(events[event].move);
});
