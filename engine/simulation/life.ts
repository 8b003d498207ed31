import { CitizensGame } from '../citizens/game';
import type { Scenario } from '../citizens/scenario';
import type { CitizensStory } from '../citizens/story';
import type { GameEvent } from '../events';
import type { Level } from '../players/levels';
import { chooseMove } from '../players/player';

export function liveLife(
  scenario: Scenario,
  levels: { xin: Level; entropy: Level },
  seed: number,
  events?: GameEvent[],
): CitizensStory {
  const game = new CitizensGame(scenario);
  while (game.awaiting) {
    const level = game.turn === 'white' ? levels.xin : levels.entropy;
    const event = game.chance(seed) ?? {
      type: 'move',
      move: chooseMove(game, level, seed),
      by: 'computer',
    };
    game.apply(event);
    events?.push(event);
  }
  return game.story();
}
