import { LEVELS, type Level } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import type { Suite } from '../suite';
import { AMERICAN, lives, WEALTHY, wins } from './lives';
import { countFlag, shareOf } from './measure';

/** Lives in a cell, by the costlier of its two levels. */
const LIVES: Record<Level, number> = { random: 300, novice: 300, casual: 300, club: 20, master: 2 };

export const tableSuite: Suite = {
  about: 'lives won for every pair of levels, in both scenarios (--times=1 multiplies the lives)',
  long: true,
  run(flags) {
    const times = countFlag(flags, 'times', 1);
    for (const id of [AMERICAN, WEALTHY]) {
      console.log(`\n${id}: share won (95% interval) of so many lives\n`);
      printRow(['Xin ↓ Entropy →', ...LEVELS]);
      printRow(Array<string>(LEVELS.length + 1).fill('---'));
      for (const xin of LEVELS) {
        const cells = LEVELS.map((entropy) => {
          const count = times * Math.min(LIVES[xin], LIVES[entropy]);
          const won = wins(lives(id, playerAt(xin), playerAt(entropy), count));
          return `${shareOf(won, count)} of ${count}`;
        });
        printRow([xin, ...cells]);
      }
    }
  },
};

function printRow(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
