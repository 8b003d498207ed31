import type { Round } from '../../engine/citizens/story';
import { DEFAULT_LEVELS } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { report, type Suite } from '../base/suite';
import { AMERICAN, lives, WEALTHY, wins } from './lives';
import { countFlag, median, percent, shareOf } from '../base/measure';

export const defaultsSuite: Suite = {
  about: 'the odds at the default levels, and how the default Entropy plays (--lives=2000)',
  long: true,
  run(flags) {
    const count = countFlag(flags, 'lives', 2000);
    const { xin, entropy } = DEFAULT_LEVELS;
    const american = lives(AMERICAN, playerAt(xin), playerAt(entropy), count);
    const poor = wins(american);
    const rich = wins(lives(WEALTHY, playerAt(xin), playerAt(entropy), count));
    report('levels', `Xin ${xin}, Entropy ${entropy}`);
    report(`${AMERICAN} won`, shareOf(poor, count), {
      words: '5–30%',
      met: poor >= 0.05 * count && poor <= 0.3 * count,
    });
    report(`${WEALTHY} won`, `${shareOf(rich, count)}, ${(rich / poor).toFixed(1)}× as often`, {
      words: 'at least 2.5×',
      met: rich >= 2.5 * poor,
    });

    const rounds = american.flatMap((story) => story.rounds);
    const taken = rounds.reduce((sum, round) => sum + captures(round), 0) / rounds.length;
    report('pieces Xin captures a round', taken.toFixed(2));
    report('rounds with a capture', percent(rounds.filter(captures).length / rounds.length));

    // Xin is a lone king in every first round. One that Entropy fails to win never finishes.
    const hunts = american.map(({ rounds: [first] }) =>
      first.winner === 'entropy' ? first.plies / 2 : Infinity,
    );
    report('moves to finish a lone king, median', String(median(hunts)), {
      words: '40 or fewer',
      met: median(hunts) <= 40,
    });
    report('lone kings finished', percent(hunts.filter(Number.isFinite).length / count));
  },
};

function captures(round: Round): number {
  return Object.values(round.captures).reduce((sum, count) => sum + count);
}
