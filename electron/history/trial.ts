import { asChosen } from '../../engine/citizens/choosing';
import type { GameEvent } from '../../engine/core/events';
import { awaitsMove } from '../../engine/core/game';
import { replay } from '../../engine/games/games';
import { isLife } from '../../engine/games/lives';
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
  const way = isLife(setup) ? asChosen(setup.scenario, session.events).way : undefined;
  while (game.awaiting && !awaitsMove(game)) {
    // A throw that was entered by hand is not the seed's.
    const known = holds(session.events, events) ? session.events.at(events.length) : undefined;
    const event = known ?? game.chance(seed) ?? game.computersChoice?.(way);
    if (!event) break;
    game.apply(event);
    events.push(event);
  }
  return events;
}
