import { WHITE } from '../chess/codes';
import { makeUci } from '../chess/move';
import { CitizensGame } from '../citizens/game';
import type { Scenario } from '../citizens/scenario';
import type { CitizensStory } from '../citizens/story';
import type { GameEvent } from '../events';
import { citizensMove } from '../players/citizens-player';
import type { Level } from '../players/levels';
import { playerAt, type Player } from '../players/skills';

/** A whole life, as `chooseMove` and `chance` would play it. Its events go to `events`, if given. */
export function liveLife(
  scenario: Scenario,
  levels: { xin: Level; entropy: Level },
  seed: number,
  events?: GameEvent[],
): CitizensStory {
  return playLife(scenario, playerAt(levels.xin), playerAt(levels.entropy), seed, events);
}

export function playLife(
  scenario: Scenario,
  xin: Player,
  entropy: Player,
  seed: number,
  events?: GameEvent[],
): CitizensStory {
  const game = new CitizensGame(scenario);
  while (game.awaiting) {
    const chance = game.chance(seed);
    if (chance) {
      events?.push(chance);
      game.apply(chance);
    } else {
      const move = citizensMove(game, game.board.turn === WHITE ? xin : entropy, seed);
      events?.push({ type: 'move', move: makeUci(move), by: 'computer' });
      game.play(move);
    }
  }
  return game.story();
}
