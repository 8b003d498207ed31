import { LEVELS } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { countFlag, levelsFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { contestant } from './matches/game';
import { after, playMatch } from './matches/match';

export const ladderSuite: Suite = {
  about:
    'each level against the one below, at ordinary chess (--games=200; --levels=club,strong for some rungs)',
  long: true,
  async run(flags) {
    const games = countFlag(flags, 'games', 200);
    for (const level of levelsFlag(flags, LEVELS.slice(1))) {
      const pair = [level, LEVELS[LEVELS.indexOf(level) - 1]];
      const title = pair.join(' against ');
      const terms = pair.map((each) => playerAt(each).skill);
      const [first, second] = terms.map((skill) => contestant(skill));
      const { tally, pace } = await playMatch({
        title,
        terms,
        first,
        second,
        isOver: after(games),
      });
      const even = { words: '65–90%', met: tally.share >= 0.65 && tally.share <= 0.9 };
      report(title, `${tally}; ${pace}`, level === 'novice' ? undefined : even);
    }
  },
};
