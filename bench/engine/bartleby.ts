import { BartlebyGame } from '../../engine/bartleby/game';
import { influences, OWN_ROLL, refuses } from '../../engine/bartleby/influence';
import { USUAL_OPTIONS, type Options } from '../../engine/bartleby/story';
import { parseSquare } from '../../engine/chess/squares';
import { nextEvent } from '../../engine/games/computer';
import { LEVELS, type Level } from '../../engine/players/levels';
import { playerAt } from '../../engine/players/skills';
import { countFlag, levelsFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { bartlebyMatch } from './matches/bartleby';

/** The march was tuned on seeds below this. */
const FRESH_SEEDS = 1_000_000;

const READINGS: Options[] = (['turn', 'free'] as const).flatMap((step) =>
  (['all', 'touched'] as const).map((roll) => ({ ...USUAL_OPTIONS, step, roll })),
);

export const bartlebySuite: Suite = {
  about:
    'a marching Bartleby against one who stays home, and how lively each reading is (--levels=casual --games=400 --each=100 games a reading --seed=1000000)',
  long: true,
  async run(flags) {
    const firstSeed = countFlag(flags, 'seed', FRESH_SEEDS);
    for (const level of levelsFlag({ levels: 'casual', ...flags }, LEVELS.slice(1))) {
      const player = playerAt(level);
      const games = countFlag(flags, 'games', 400);
      const tally = await bartlebyMatch(player, { ...player, staysHome: true }, games, {
        firstSeed,
      });
      report(`${level}, marching against staying home`, String(tally));
      for (const options of READINGS) {
        report(
          `${level}, step ${options.step}, roll ${options.roll}`,
          liveliness(options, level, countFlag(flags, 'each', 100), firstSeed),
        );
      }
    }
  },
};

/** Each figure is for one Bartleby in one game. A piece near both is put down to neither. */
function liveliness(options: Options, level: Level, games: number, firstSeed: number): string {
  const sums = { steps: 0, onOpponent: 0, onOwn: 0, lasted: 0, resigned: 0, thrown: 0, turns: 0 };
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const game = new BartlebyGame(options);
    let posts = [...game.bartlebys];
    while (game.awaiting) {
      const event = nextEvent(game, { white: level, black: level }, seed);
      // The influence that counts is the one that the turn began with.
      if (!game.thisTurn.stepped) posts = [...game.bartlebys];
      for (const [name, roll] of Object.entries(event.type === 'refusals' ? event.rolls : {})) {
        if (name === OWN_ROLL || !refuses(roll)) continue;
        const near = posts.map((post) => influences(post, parseSquare(name)));
        if (near[0] !== near[1]) sums[near[game.board.turn] ? 'onOwn' : 'onOpponent']++;
      }
      game.apply(event);
    }
    const { tallies, turns } = game.story();
    for (const { steps, rolls, resignedAt } of Object.values(tallies)) {
      sums.steps += steps;
      sums.thrown += rolls;
      sums.lasted += resignedAt ?? turns / 2;
      sums.resigned += Number(resignedAt !== null);
    }
    sums.turns += turns;
  }
  const each = (sum: number): string => (sum / games / 2).toFixed(1);
  return [
    `${each(sums.steps)} steps`,
    `${each(sums.onOpponent)} refusals on the opponent and ${each(sums.onOwn)} on his own side`,
    `lasts ${each(sums.lasted)} of ${each(sums.turns)} moves`,
    `resigns in ${Math.round((50 * sums.resigned) / games)}%`,
    `${each(sums.thrown)} throws`,
  ].join('; ');
}
