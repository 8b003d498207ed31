import { LEVELS, RATINGS } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { countFlag, levelsFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { contestant } from './matches/game';
import { after, playMatch } from './matches/match';
import { notInstalled, overUci, Peer } from './matches/peer';
import { eloOf } from './matches/tally';

/** The ends of Stockfish's scale. */
const [WEAKEST, STRONGEST] = [1350, 2850];

export const ratingsSuite: Suite = {
  about:
    'each rated level against Stockfish set to its rating (--games=40 --movetime=100; --levels=club --elo=1500 to try another)',
  long: true,
  async run(flags) {
    const limit = `movetime ${countFlag(flags, 'movetime', 100)}`;
    const isOver = after(countFlag(flags, 'games', 40));
    const levels = levelsFlag(
      flags,
      LEVELS.filter((level) => 'elo' in flags || level in RATINGS),
    );
    const stockfish = await Peer.start('stockfish');
    if (!stockfish) return report('ratings', notInstalled('stockfish'));
    try {
      for (const level of levels) {
        const elo = Math.max(
          WEAKEST,
          Math.min(STRONGEST, countFlag(flags, 'elo', RATINGS[level] ?? WEAKEST)),
        );
        stockfish.set({ UCI_LimitStrength: true, UCI_Elo: elo });
        const { skill } = playerAt(level);
        const title = `${level} against ${stockfish.name} at ${elo}`;
        const [first, second] = [contestant(skill), overUci(stockfish.ask, limit)];
        const { tally, pace } = await playMatch({
          title,
          terms: [skill, limit],
          first,
          second,
          isOver,
        });
        report(title, `${tally}, as if rated ${Math.round(elo + eloOf(tally.share))}; ${pace}`);
      }
    } finally {
      stockfish.quit();
    }
  },
};
