import fc from 'fast-check';
import { expect, test } from 'vitest';
import { muster, wealth } from './army';
import { attribute } from './attribution';
import { CitizensGame } from './game';
import { scenarioSchema, TAILS_TAKES } from './scenario';

test('tells rules, luck and choices apart', () => {
  const game = new CitizensGame(
    scenarioSchema.parse({
      name: 'Test',
      rounds: 2,
      grants: [{ label: 'Gift', round: 1, pieces: { queen: 1, pawn: 1 } }],
      survivorsFromRound: 2,
      queenCoin: { fromRound: 2 },
      dice: { fromRound: 2, count: 1 },
    }),
  );
  for (const move of 'e2e4 f7f5 e4f5 g7g6 f5g6 a7a6 g6h7 a6a5 h7g8r h8g8'.split(' ')) {
    game.apply({ type: 'move', move });
  }
  game.apply({ type: 'draw' });
  game.apply({ type: 'coin', face: 'tails' });
  game.apply({ type: 'dice', values: [1] });
  expect(attribute(game.story())).toEqual({
    rules: { granted: 10, forfeited: 6 },
    luck: { flips: 1, tails: 1, lostToCoin: 9, rolls: 1, roundsLostToDice: 1 },
    choices: { captured: 6, lost: 5, promoted: 4 },
  });
});

const round = fc.integer({ min: 1, max: 4 });
const scenarios = fc.record({
  name: fc.constant('Test'),
  rounds: fc.constant(5),
  grants: fc.array(
    fc.record({
      label: fc.constant('Gift'),
      round,
      every: round,
      pieces: fc.record({ queen: fc.nat(2), knight: fc.nat(3), pawn: fc.nat(30) }),
    }),
    { maxLength: 2 },
  ),
  capturesFromRound: fc.option(round),
  survivorsFromRound: fc.option(round),
  queenCoin: fc.option(
    fc.record({ fromRound: round, tailsTakes: fc.constantFrom(...TAILS_TAKES) }),
  ),
  dice: fc.option(fc.record({ fromRound: round, count: fc.constant(2) })),
});

test('the books balance in any life', () => {
  const property = fc.property(
    scenarios,
    fc.nat(),
    fc.infiniteStream(fc.noBias(fc.nat())),
    (scenario, seed, picks) => {
      const game = new CitizensGame(scenario);
      for (const pick of picks) {
        if (!game.awaiting) break;
        const legal = game.legal();
        game.apply(game.chance(seed) ?? { type: 'move', move: legal[pick % legal.length] });
      }
      const story = game.story();
      const { rules, luck, choices } = attribute(story);
      const { captures, survivors, ledger } = story.rounds[story.rounds.length - 1];
      const gains = rules.granted + choices.captured + choices.promoted;
      const losses = rules.forfeited + luck.lostToCoin + choices.lost;
      expect(gains - losses).toBe(wealth(muster(captures, survivors, ledger.reserve)));
      expect(Math.min(rules.forfeited, choices.lost)).toBeGreaterThanOrEqual(0);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 40 });
});
