import { USUAL_OPTIONS } from '../../engine/bartleby/story';
import { DEFAULT_LEVELS, type Level } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { report, type Suite } from '../base/suite';
import { AMERICAN, lives, wins } from './lives';
import { countFlag, shareOf } from '../base/measure';
import { bartlebyMatch } from './matches/bartleby';

export const knowledgeSuite: Suite = {
  about: 'the same search with and without knowledge of the game (--lives=2000 --games=200)',
  long: true,
  async run(flags) {
    const count = countFlag(flags, 'lives', 2000);
    compareLives(DEFAULT_LEVELS.xin, DEFAULT_LEVELS.entropy, count);
    const clubGames = countFlag(flags, 'games', 200);
    for (const [level, games] of [
      ['casual', 4 * clubGames],
      ['club', clubGames],
    ] as const) {
      const [knowing, heedless] = [true, false].map((knows) => playerAt(level, knows));
      const tally = await bartlebyMatch(knowing, heedless, games, {
        options: { ...USUAL_OPTIONS, step: 'turn' },
      });
      report(`Bartleby Chess, ${level}, ${games} games`, String(tally), {
        words: 'at least 55%',
        met: tally.share >= 0.55,
      });
    }
  },
};

function compareLives(xin: Level, entropy: Level, count: number): void {
  const [knowing, heedless] = [true, false].map((knows) =>
    wins(lives(AMERICAN, playerAt(xin, knows), playerAt(entropy), count)),
  );
  report(
    `${xin} Xin, ${entropy} Entropy, ${count} lives`,
    `${shareOf(knowing, count)} won with, ${shareOf(heedless, count)} without`,
    { words: 'more with', met: knowing > heedless },
  );
}
