import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_ARMY, wealth } from '../chess/army';
import { booksOf, heldIn } from './books';
import { CitizensGame } from './game';
import { scenarioSchema } from './scenario';
import { BUILT_IN } from './scenarios';

const scenarioWith = (pieces, rules = {}) =>
  scenarioSchema.parse({
    name: 'Test',
    rounds: 4,
    grants: [{ label: 'Gift', round: 1, pieces }],
    capturesFromRound: 2,
    survivorsFromRound: 2,
    ...rules,
  });

const SCENARIOS = [
  ...Object.values(BUILT_IN),
  scenarioWith({ pawn: 40, queen: 3 }, { queenCoin: { fromRound: 2 } }),
  scenarioWith({ pawn: 8 }),
  scenarioWith(FULL_ARMY),
  scenarioWith(FULL_ARMY, { dice: { fromRound: 1, count: 2 } }),
];

test('every round that is really played can be entered, and leads to the same next round', () => {
  const seen = new Set();
  const lives = fc.tuple(fc.constantFrom(...SCENARIOS), fc.nat());
  fc.assert(
    fc.property(lives, ([scenario, seed]) => {
      const [played, entered] = [new CitizensGame(scenario), new CitizensGame(scenario)];
      let state = seed;
      const below = (n) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8) % n;
      while (played.awaiting) {
        const { round } = played;
        if (round.end) {
          const offers = played.pending.offers.filter(({ outOfReach }) => !outOfReach);
          const offer = offers[below(offers.length + 1)]?.name ?? null;
          const event = played.chance(seed) ?? { type: 'choice', offer };
          for (const game of [played, entered]) game.apply(event);
          continue;
        }
        while (!round.end) {
          if (played.awaiting === 'dice') played.apply(played.chance(seed));
          else if (below(2000) === 0) played.apply({ type: 'draw' });
          else played.play(played.moves[below(played.moveCount)]);
        }
        const { end, winner, captures: captured, survivors } = round;
        seen.add(end).add(winner);
        if (survivors.queen > round.ledger.army.queen) seen.add('kept a promoted piece');
        if (captured.queen > 1) seen.add('took a promoted piece');
        if (wealth(round.ledger.reserve) > 0) seen.add('reserve');
        entered.apply({ type: 'round', end, winner, captured, survivors });
        expect(entered.report().rounds).toEqual(played.report().rounds);
        expect([entered.awaiting, entered.pending]).toEqual([played.awaiting, played.pending]);
        expect(entered.round.ledger).toEqual(played.round.ledger);
      }
      const story = entered.story();
      const { granted, toppedUp, captured, promoted, ...gone } = booksOf(story);
      expect(story.status).toBe(played.status);
      expect(gone.lost).toBeGreaterThanOrEqual(0);
      expect(heldIn(story.rounds.at(-1))).toBe(heldIn(played.story().rounds.at(-1)));
      expect(
        Object.values(gone).reduce(
          (left, sum) => left - sum,
          granted + toppedUp + captured + promoted,
        ),
      ).toBe(heldIn(story.rounds.at(-1)));
    }),
    { seed: 28, numRuns: 50 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...['checkmate', 'no-move', 'dice', 'bare-kings', 'fifty-moves', 'agreement', 'xin'],
      ...['kept a promoted piece', 'took a promoted piece', 'reserve'],
    ]),
  );
});

const LOST = { type: 'round', end: 'checkmate', winner: 'entropy', captured: {}, survivors: {} };
const ALL_BUT_A_KNIGHT = { ...FULL_ARMY, knight: 1 };

function reasonFor(event, game = new CitizensGame(scenarioWith({ pawn: 2, knight: 1 }))) {
  const before = game.story();
  try {
    game.apply({ ...LOST, ...event });
  } catch (error) {
    expect(game.story()).toEqual(before);
    return error.reason.code;
  }
}

test.each([
  [undefined, { survivors: { queen: 2, knight: 1 } }],
  ['tooManyKept', { survivors: { queen: 2, pawn: 1 } }],
  ['tooManyKept', { survivors: { pawn: 3 } }],
  [undefined, { captured: { queen: 9 } }],
  ['tooManyCaptured', { captured: { queen: 2, pawn: 8 } }],
  ['wrongWinner', { winner: null }],
  ['wrongWinner', { end: 'agreement' }],
  ['wrongWinner', { end: 'dice', winner: 'xin' }],
  ['noFatalDice', { end: 'dice' }],
  ['onlyKingsLeft', { captured: FULL_ARMY }],
  ['notBareKings', { end: 'bare-kings', winner: null }],
  ['cannotMate', { winner: 'xin' }],
  [undefined, { winner: 'xin', end: 'no-move' }],
  ['cannotMate', { winner: 'xin', captured: FULL_ARMY, survivors: { knight: 1 } }],
  ['cannotMate', { captured: FULL_ARMY, survivors: { pawn: 1 } }],
  ['cannotMate', { captured: ALL_BUT_A_KNIGHT }],
  [undefined, { captured: ALL_BUT_A_KNIGHT, survivors: { pawn: 1 } }],
])('answers %s to %j', (code, event) => expect(reasonFor(event)).toBe(code));

test('refuses a round that has begun, and a reserve that is counted as on the board', () => {
  const begun = new CitizensGame(scenarioWith({}));
  begun.apply({ type: 'move', move: 'e1e2' });
  expect(reasonFor({}, begun)).toBe('roundBegun');
  const crowded = new CitizensGame(scenarioWith({ pawn: 30 }));
  expect(reasonFor({ survivors: { pawn: 25 } }, crowded)).toBe('tooManyKept');
});
