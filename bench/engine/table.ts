import { BUILT_IN } from '../../engine/citizens/scenarios';
import { LEVELS } from '../../engine/players/levels';
import { countFlag, levelsFlag } from '../base/measure';
import type { Suite } from '../base/suite';
import { AMERICAN, resultsOf, shareWon, WEALTHY } from './lives';

export const tableSuite: Suite = {
  about:
    'lives won for every pair of some levels, in both scenarios (--levels=random,novice,casual,keen --lives=300)',
  long: true,
  async run(flags) {
    const count = countFlag(flags, 'lives', 300);
    const levels = levelsFlag({ levels: 'random,novice,casual,keen', ...flags }, [...LEVELS]);
    for (const id of [AMERICAN, WEALTHY]) {
      console.log(`\n${id}: share won (95% interval) of ${count} lives\n`);
      printRow(['Xin ↓ Entropy →', ...levels]);
      printRow(Array<string>(levels.length + 1).fill('---'));
      for (const xin of levels) {
        const cells: string[] = [];
        for (const entropy of levels)
          cells.push(
            shareWon(
              await resultsOf({ scenario: BUILT_IN[id], levels: { xin, entropy }, seed: 1 }, count),
            ),
          );
        printRow([xin, ...cells]);
      }
    }
  },
};

function printRow(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
