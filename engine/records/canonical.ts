import type { GameEvent } from '../events';

/** JSON that does not depend on the order in which keys were written. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

/** Equal for two events when the same thing happened, whoever is said to have chosen a move. */
export function eventKey(event: GameEvent): string {
  return event.type === 'move' ? event.move : canonical(event);
}
