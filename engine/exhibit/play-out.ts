import { deriveSeed } from '../chance';
import type { Side } from '../chess/pieces';
import type { GameEvent } from '../events';
import { startGame, type Setup } from '../games';
import type { Level } from '../players/levels';
import { chooseMove } from '../players/player';

/** A whole session of either game, played by the computer on both sides. */
export function playOut({
  setup,
  levels,
  seed,
}: {
  setup: Setup;
  levels: Record<Side, Level>;
  seed: number;
}): GameEvent[] {
  const game = startGame(setup);
  const events: GameEvent[] = [];
  while (game.awaiting) {
    const event = game.chance(seed) ?? {
      type: 'move',
      move: chooseMove(game, levels[game.turn], deriveSeed(seed, game.at)),
      by: 'computer',
    };
    game.apply(event);
    events.push(event);
  }
  return events;
}
