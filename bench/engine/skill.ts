import { BUILT_IN } from '../../engine/citizens/scenarios';
import { DEFAULT_LEVELS, levelSchema } from '../../engine/players/levels';
import { experimentOf, newLadder, verdictOf } from '../../engine/simulation/ladder';
import { countFlag, levelsFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { AMERICAN, resultsOf, shareWon } from './lives';

export const skillSuite: Suite = {
  about:
    "a lone king's odds at each level, beside a casual player's born even (--entropy=novice; --levels=club,strong and --lives=N in place of the simulator's)",
  long: true,
  async run(flags) {
    const entropy = levelSchema.parse(flags.entropy ?? DEFAULT_LEVELS.entropy);
    const ladder = newLadder({ scenario: BUILT_IN[AMERICAN], entropy, seed: 1 });
    const { even, rungs } = ladder;
    even.results = await resultsOf(experimentOf(ladder, even), even.lives);
    report(`${even.level}, born even`, `${shareWon(even.results)} of ${even.lives}`);
    const levels = levelsFlag(
      flags,
      rungs.map(({ level }) => level),
    );
    for (const rung of rungs.filter(({ level }) => levels.includes(level))) {
      rung.lives = countFlag(flags, 'lives', rung.lives);
      rung.results = await resultsOf(experimentOf(ladder, rung), rung.lives);
      report(
        `${rung.level}, a lone king`,
        `${shareWon(rung.results)} of ${rung.lives}: ${verdictOf(ladder, rung)}`,
      );
    }
  },
};
