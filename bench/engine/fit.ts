import { writeFileSync } from 'node:fs';
import type { Skill } from '../../engine/players/skills';
import { countFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { descend, errorOf, tabulate } from './fitting/descent';
import { samplesOf, scaleOf } from './fitting/samples';
import { selfPlay } from './fitting/self-play';
import type { PlayedGame } from './matches/game';
import { Journal } from './matches/journal';

const FILE = 'engine/players/fitted/weights.json';
const TEACHER: Skill = { nodes: 1000, lapses: 0, whim: 4, careful: true };
/** One game in this many is kept from the fit, to judge it by. */
const HELD_OUT = 40;

export const fitSuite: Suite = {
  about: `fits ${FILE} to games of self-play, which are kept (--games=3000,6000: so many in each generation)`,
  long: true,
  async run(flags) {
    const sizes = (flags.games ?? '3000,6000')
      .split(',')
      .map((games) => countFlag({ games }, 'games', 0));
    const games: PlayedGame[] = [];
    for (const [generation, size] of sizes.entries()) {
      // The first generation needs no weights. A later one is played with those in the file now.
      const teacher = { ...TEACHER, deep: generation > 0 };
      const journal = new Journal<PlayedGame>(`self-play-${generation}`);
      for (let game = 0; game < size; game++)
        games.push(await journal.at(game, () => selfPlay(teacher, 1e6 * generation + game)));
    }
    const scale = scaleOf(games);
    const [learnt, unseen] = [false, true].map((held) =>
      samplesOf(
        games.filter((_, game) => (Math.floor(game / 4) % HELD_OUT === 0) === held),
        scale,
      ),
    );
    const weights = descend(learnt);
    writeFileSync(FILE, `${JSON.stringify(tabulate(weights), null, 2)}\n`);
    report('fitted to', `${learnt.length} positions of ${games.length} games`);
    report(
      'error in points',
      `${errorOf(learnt, weights).toFixed(4)}, and ${errorOf(unseen, weights).toFixed(4)} in games held out`,
    );
  },
};
