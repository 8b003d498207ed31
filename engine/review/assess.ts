import type { GameEvent } from '../events';
import { replay, type Setup } from '../games';
import { assess } from '../players/player';
import type { Assessments } from './turning-points';

/** Assesses the position before each move from event `from` on. */
export function assessMoves({
  setup,
  events,
  from,
}: {
  setup: Setup;
  events: GameEvent[];
  from: number;
}): Assessments {
  const game = replay(setup, events.slice(0, from));
  const assessments: Assessments = {};
  for (const event of events.slice(from)) {
    if (game.awaiting === 'move') assessments[game.at] = assess(game);
    game.apply(event);
  }
  return assessments;
}
