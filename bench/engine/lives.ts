import { CitizensGame } from '../../engine/citizens/game';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import type { CitizensStory } from '../../engine/citizens/story';
import { deriveSeed } from '../../engine/core/chance';
import { citizens } from '../../engine/games/citizens';
import { luckOf } from '../../engine/players/luck';
import { playerAt, type Player } from '../../engine/players/skills';
import { liveLife } from '../../engine/simulation/life';
import type { Experiment } from '../../engine/simulation/tally';
import { shareOf } from '../base/measure';
import { Journal, nameFor } from './matches/journal';

export const AMERICAN = 'american-economic-life';
export const WEALTHY = 'born-wealthy';

/** The lives of seeds 0, 1, 2 and so on, by players who need not be of any level. */
export function lives(id: string, xin: Player, entropy: Player, count: number): CitizensStory[] {
  return Array.from({ length: count }, (_, seed) => {
    const game = new CitizensGame(BUILT_IN[id]);
    while (game.awaiting) {
      const player = game.turn === 'white' ? xin : entropy;
      game.apply(
        game.chance(seed) ?? {
          type: 'move',
          move: citizens.chooseMove(game, player, luckOf(seed, game.at)),
        },
      );
    }
    return game.story();
  });
}

export function wins(stories: CitizensStory[]): number {
  return stories.filter(({ status }) => status === 'xin-won').length;
}

/** Life by life, 1 if it was won and 0 if not, as in the simulator. A run that was interrupted goes on. */
export async function resultsOf(experiment: Experiment, count: number): Promise<string> {
  const { scenario, levels, seed } = experiment;
  const skills = [levels.xin, levels.entropy].map((level) => playerAt(level).skill);
  const journal = new Journal<number>(
    nameFor(`${levels.xin} ${levels.entropy} lives`, [experiment, skills]),
  );
  for (let life = 0; life < count; life++)
    await journal.at(
      life,
      () => +(liveLife(scenario, levels, deriveSeed(seed, life)).status === 'xin-won'),
    );
  return journal.entries.slice(0, count).join('');
}

export function shareWon(results: string): string {
  return shareOf(results.replaceAll('0', '').length, results.length);
}
