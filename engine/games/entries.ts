/** What people may enter from their own board and dice. */
import { isEnteredThrow, type GameEvent } from '../core/events';
import type { Real } from './session';

/** Once the computer has played on in a life, the board is no longer where it stands. */
export function realNow(events: readonly GameEvent[], real?: Real): Real | undefined {
  const onScreen =
    real === 'board' && events.some(({ type }) => type === 'move' || type === 'dice');
  return onScreen ? 'dice' : real;
}

/**
 * How many events are left once the latest entry is withdrawn, or null if there is none to correct.
 * The app's own coin is no entry: it goes with the round before it, and would fall the same again.
 */
export function correctionPoint(events: readonly GameEvent[], real?: Real): number | null {
  if (realNow(events, real) !== 'board')
    return real && isEnteredThrow(events.at(-1)) ? events.length - 1 : null;
  const at = events.findLastIndex(
    (event) => event.type === 'round' || event.type === 'choice' || isEnteredThrow(event),
  );
  return at < 0 ? null : at;
}
