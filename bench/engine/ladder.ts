import { LEVELS } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { report, type Suite } from '../suite';
import { contestant, playMatch } from './match';
import { countFlag } from './measure';

export const ladderSuite: Suite = {
  about:
    'each level against the one below, at ordinary chess (--games=200; --level=club for one rung)',
  long: true,
  async run(flags) {
    const games = countFlag(flags, 'games', 200);
    for (let rung = 1; rung < LEVELS.length; rung++) {
      if (flags.level && flags.level !== LEVELS[rung]) continue;
      const pair = [LEVELS[rung], LEVELS[rung - 1]];
      const [upper, lower] = pair.map((level) => contestant(playerAt(level).skill));
      const tally = await playMatch(upper, lower, games);
      report(pair.join(' against '), String(tally), {
        words: 'at least 65%',
        met: tally.share >= 0.65,
      });
    }
  },
};
