import fc from 'fast-check';
import { expect, test } from 'vitest';
import { muster, wealth } from '../chess/army';
import { CitizensGame } from '../citizens/game';
import { nextLedger } from '../citizens/ledger';
import { LIMITS, scenarioSchema } from '../citizens/scenario';
import { BUILT_IN } from '../citizens/scenarios';
import { newSession } from '../games/session';
import { makeSessionFile, replayReport } from '../records/session-file';
import { liveLife } from '../simulation/life';
import { sum } from '../simulation/statistics';
import { lifeSeed } from '../simulation/tally';
import { liveToEnd } from './life';
import { asSimulated, estateOf, passDown, taxOn, withBirth } from './society';

const SHORT = BUILT_IN['short-life'];
const SEEDED = { seed: 15 };

test('each estate is taxed and divided, and the pool keeps what it cannot share', () => {
  // The taxes are 0, 3 and 10, which with the 1 left over give each of six children 2.
  expect(passDown([0, 7, 21], 1, { estateTax: 50, heirs: 2 })).toEqual({
    born: [2, 4, 7],
    shared: 2,
    pool: 2,
  });
});

test('estates and the pool become births and the pool, but for what heirs cannot divide', () => {
  const generations = fc.array(fc.array(fc.nat(2000), { minLength: 7, maxLength: 7 }));
  fc.assert(
    fc.property(
      generations,
      fc.nat(100),
      fc.integer({ min: 1, max: 9 }),
      (all, estateTax, heirs) => {
        let pool = 0;
        for (const estates of all) {
          const next = passDown(estates, pool, { estateTax, heirs });
          const odd = sum(estates.map((estate) => (estate - taxOn(estate, estateTax)) % heirs));
          expect(heirs * sum(next.born) + next.pool + odd).toBe(sum(estates) + pool);
          expect(next.pool).toBeLessThan(estates.length * heirs);
          expect(Math.min(next.pool, ...next.born)).toBeGreaterThanOrEqual(0);
          pool = next.pool;
        }
      },
    ),
    SEEDED,
  );
});

test('an estate is the board, the reserve and the captures, less debt, and never under 0', () => {
  const ending = (debt) => ({
    rounds: [
      {
        survivors: muster({ queen: 1 }),
        captures: muster({ rook: 1 }),
        ledger: { reserve: muster({ pawn: 2 }), lasting: { debt } },
      },
    ],
  });
  expect([0, 6, 99].map((debt) => estateOf(ending(debt)))).toEqual([16, 10, 0]);
});

test('a birth of any size arrives whole, in a scenario that a file can hold', () => {
  fc.assert(
    fc.property(fc.nat(20_000), (born) => {
      const scenario = scenarioSchema.parse(withBirth(SHORT, born));
      expect(wealth(nextLedger(scenario).army)).toBe(born);
    }),
    { ...SEEDED, examples: [[0], [499], [500], [990]] },
  );
});

test('a birth that there is no room for is refused by name', () => {
  const holding = (count) => ({ ...SHORT, grants: Array(count).fill(SHORT.grants[0]) });
  expect(() => withBirth(holding(LIMITS.grants), 0)).toThrow(/too many gifts.*limit is 50/);
  expect(withBirth(holding(LIMITS.grants - 1), 499).grants).toHaveLength(LIMITS.grants);
  expect(() => withBirth(holding(LIMITS.grants - 1), 500)).toThrow(/500 pawns needs 2 more/);
});

test.each([0, 14, 1234])('a life born with %i replays from its file to the same end', (born) => {
  const levels = { xin: 'novice', entropy: 'novice' };
  const life = asSimulated({ scenario: SHORT, levels, seed: 3, generation: 2, family: 5, born });
  const [scenario, seed, events] = [life.scenario, lifeSeed(life.seed, life.life), []];
  liveLife(scenario, levels, seed, events);
  const players = { white: { name: '' }, black: { name: '' } };
  const setup = { game: 'citizens', scenario };
  const file = makeSessionFile(newSession({ id: 'a', setup, players, seed, events }, 0));
  const { won, estate } = liveToEnd(life);
  expect(replayReport(file).status).toBe(won ? 'xin-won' : 'out-of-rounds');
  const game = new CitizensGame(scenario);
  for (const event of events) game.apply(event);
  expect(estateOf(game.story())).toBe(estate);
});
