import { CitizensGame } from '../citizens/game';
import type { Scenario } from '../citizens/scenario';
import type { CitizensStory } from '../citizens/story';
import type { GameEvent } from '../core/events';
import { playOn } from '../games/computer';
import type { Level } from '../players/levels';

/** A whole life, played by the computer. Its events go to `events`, if given. */
export function liveLife(
  scenario: Scenario,
  { xin, entropy }: { xin: Level; entropy: Level },
  seed: number,
  events?: GameEvent[],
): CitizensStory {
  const game = new CitizensGame(scenario);
  playOn(game, { white: xin, black: entropy }, seed, events);
  return game.story();
}
