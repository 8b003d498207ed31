import { isEnteredThrow, type GameEvent } from '../core/events';
import type { Real } from './session';

/**
 * How many events are left once the latest entry is withdrawn, or null if there is none to correct.
 * The app's own coin is no entry: it goes with the round before it, and would fall the same again.
 */
export function correctionPoint(events: readonly GameEvent[], real?: Real): number | null {
  if (real !== 'board') return real && isEnteredThrow(events.at(-1)) ? events.length - 1 : null;
  const at = events.findLastIndex(
    (event) => event.type === 'round' || event.type === 'choice' || isEnteredThrow(event),
  );
  return at < 0 ? null : at;
}
