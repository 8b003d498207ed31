import type { GameEvent } from '../../engine/core/events';
import { awaitsMove, RuleError, type Game } from '../../engine/core/game';
import { replay } from '../../engine/games/games';
import type { Session } from '../../engine/games/session';
import { holds } from '../../engine/records/lines';

/**
 * A line tried in a session, carried on until a move is awaited. It meets the session's luck, and
 * makes its choices where it can.
 */
export function untilNextMove(session: Session, tried: GameEvent[]): GameEvent[] {
  const { setup, seed } = session;
  const events = [...tried];
  const game = replay(setup, events);
  while (game.awaiting && !awaitsMove(game)) {
    // A throw that was entered by hand is not the seed's.
    const known = holds(session.events, events) ? session.events.at(events.length) : undefined;
    const chosen = choicesIn(session.events).at(choicesIn(events).length);
    const candidates = [known, game.chance(seed), chosen, game.computersChoice?.()];
    const event = candidates.find((each) => each && applies(game, each));
    if (!event) break;
    events.push(event);
  }
  return events;
}

function choicesIn(events: GameEvent[]): GameEvent[] {
  return events.filter(({ type }) => type === 'choice');
}

/** Applies the event, unless the rules refuse it, as they do an offer that is now out of reach. */
function applies(game: Game, event: GameEvent): boolean {
  try {
    game.apply(event);
    return true;
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}
