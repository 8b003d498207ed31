import { findUci, makeUci, type Move } from '../../chess/move';
import { LEAST_MISTAKE, tenths, type Mistake } from '../../core/assessment';
import { playerAt, REVIEWER } from '../../players/skills';
import { citizensMove } from '../player';
import { likelyMoves } from './lookahead';
import type { Tracker } from './tracker';

/** Replies to average over: to pick a rival for a move, and then, afresh, to compare the two. */
const PICKING = 16;
export const THOROUGH = 160;
const ASKED = 6;

/** Whether `move`, which Xin is about to make, is a mistake, and if so the chance that it leaves. */
export function mistakeIn(
  { game, lookahead }: Tracker,
  move: string,
): { mistake: Mistake; left: number } | null {
  const played = findUci(move, game.moves, game.moveCount);
  const rivals = new Set([
    citizensMove(game, { skill: REVIEWER, knowing: true }, 0),
    ...likelyMoves(game, playerAt('casual'), ASKED, game.at).keys(),
  ]);
  rivals.delete(played);
  const roughly = (choice: Move): number => 100 * lookahead.afterMove(game, choice, PICKING, 0);
  const [best] = [...rivals]
    .map((rival) => ({ rival, chance: roughly(rival) }))
    .sort((a, b) => b.chance - a.chance);
  if (!best || best.chance - roughly(played) < LEAST_MISTAKE / 2) return null;
  // The same replies as `chanceAfter` asks for, so that trying either move shows these figures.
  const [missed, left] = [best.rival, played].map((choice) =>
    tenths(100 * lookahead.afterMove(game, choice, THOROUGH, game.at + 1)),
  );
  const cost = tenths(missed - left);
  if (cost < LEAST_MISTAKE) return null;
  return { mistake: { event: game.at, move, better: makeUci(best.rival), cost }, left };
}
