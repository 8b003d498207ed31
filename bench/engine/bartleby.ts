import { STRIDES } from '../../engine/bartleby/knowledge';
import { LEVELS } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { countFlag, levelsFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { bartlebyMatch } from './matches/bartleby';

export const bartlebySuite: Suite = {
  about:
    'a level against itself with another worth for each rank that Bartleby advances (--levels=club --stride=4 in centipawns --games=200)',
  long: true,
  async run(flags) {
    const stride = countFlag(flags, 'stride', STRIDES.idle);
    for (const level of levelsFlag({ levels: 'club', ...flags }, LEVELS.slice(1))) {
      const player = playerAt(level);
      const { tally, steps } = await bartlebyMatch(
        { player },
        { player, stride },
        countFlag(flags, 'games', 200),
      );
      report(
        `${level} against a stride of ${stride}`,
        `${tally}; ${steps.map((each) => each.toFixed(1)).join(' and ')} steps a game`,
      );
    }
  },
};
