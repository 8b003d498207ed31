import { BartlebyGame } from '../../engine/bartleby/game';
import { optionsSchema } from '../../engine/bartleby/story';
import { SIDES } from '../../engine/chess/pieces';
import { bartlebyMove } from '../../engine/players/bartleby-player';
import { DEFAULT_LEVELS, type Level } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { report, type Suite } from '../suite';
import { AMERICAN, lives, wins } from './lives';
import { countFlag, shareOf } from './measure';
import { Tally } from './tally';

export const knowledgeSuite: Suite = {
  about: 'the same search with and without knowledge of the game (--lives=2000 --games=200)',
  long: true,
  run(flags) {
    const count = countFlag(flags, 'lives', 2000);
    compareLives(DEFAULT_LEVELS.xin, DEFAULT_LEVELS.entropy, count);
    const clubGames = countFlag(flags, 'games', 200);
    for (const [level, games] of [
      ['casual', 4 * clubGames],
      ['club', clubGames],
    ] as const) {
      const tally = bartlebyMatch(level, games);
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

/** The results of the side that knows the game, which is White and Black by turns. */
function bartlebyMatch(level: Level, games: number): Tally {
  const tally = new Tally();
  for (let seed = 0; seed < games; seed++) {
    const side = SIDES[seed % 2];
    const game = new BartlebyGame(optionsSchema.parse({}));
    while (game.awaiting) {
      const player = playerAt(level, game.turn === side);
      game.apply(game.chance(seed) ?? { type: 'move', move: bartlebyMove(game, player, seed) });
    }
    const { status } = game.story();
    tally.add(status === 'draw' ? 0.5 : Number(status === `${side}-won`));
  }
  return tally;
}
