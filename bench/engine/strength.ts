import { WIN } from '../../engine/players/search/scores';
import { SKILLS } from '../../engine/players/skills';
import { report, type Suite } from '../suite';
import { contestant, playMatch, type Contestant } from './match';
import { countFlag, cpuSecondsSince } from './measure';
import { NO_STOCKFISH, Stockfish } from './stockfish';

const ELO = 2000;
const MILLISECONDS_A_MOVE = 200;

export const strengthSuite: Suite = {
  about: `master against Stockfish at UCI_Elo ${ELO} and 0.2 s a move (--games=60)`,
  long: true,
  async run(flags) {
    const games = countFlag(flags, 'games', 60);
    const stockfish = await Stockfish.start();
    if (!stockfish) return report('master', NO_STOCKFISH);
    stockfish.tell('setoption name UCI_LimitStrength value true');
    stockfish.tell(`setoption name UCI_Elo value ${ELO}`);

    const master = contestant(SKILLS.master);
    let seconds = 0;
    let turns = 0;
    const timed: Contestant = (board, line, seed) => {
      const before = process.cpuUsage();
      const turn = master(board, line, seed);
      seconds += cpuSecondsSince(before);
      turns++;
      return turn;
    };
    const tally = await playMatch(timed, peer(stockfish), games).finally(() => stockfish.quit());
    report(`master against ${stockfish.name}`, String(tally), {
      words: 'at least 50%',
      met: tally.share >= 0.5,
    });
    report('master, a move', `${SKILLS.master.nodes} nodes, ${(seconds / turns).toFixed(3)} s`);
  },
};

function peer(stockfish: Stockfish): Contestant {
  let game = -1;
  return async (_, line, seed) => {
    if (seed !== game) await stockfish.ask('ucinewgame\nisready', 'readyok');
    game = seed;
    stockfish.tell(`position startpos moves ${line.join(' ')}`);
    const answer = await stockfish.ask(`go movetime ${MILLISECONDS_A_MOVE}`, 'bestmove');
    return { move: /bestmove (\S+)/.exec(answer)?.[1] ?? '', score: scoreIn(answer) };
  };
}

/** The score of its best line, which at limited strength need not be the one it plays. */
function scoreIn(answer: string): number | null {
  const last = [...answer.matchAll(/multipv 1 score (cp|mate) (-?\d+)/g)].at(-1);
  if (!last) return null;
  return last[1] === 'cp' ? Number(last[2]) : Math.sign(Number(last[2])) * WIN;
}
