import { Chess } from 'chess.js';
import { scenarioSchema } from '../../engine/citizens/scenario';
import { anyOf, luckOf } from '../../engine/players/luck';
import { liveLife } from '../../engine/simulation/life';
import { report, type Suite } from '../base/suite';
import { rate } from '../base/measure';

const TARGET = 300;

/** A life of one round from the usual set-up, so that both play the same sort of game. */
const ONE_GAME = scenarioSchema.parse({
  name: 'One game',
  rounds: 1,
  grants: [
    { label: 'Army', round: 1, pieces: { queen: 1, rook: 2, bishop: 2, knight: 2, pawn: 8 } },
  ],
});

export const pliesSuite: Suite = {
  about: 'random against random, judging the ending after every move, against chess.js',
  run() {
    const ours = plyRate(ourGame, 20_000);
    const theirs = plyRate(chessJsGame, 60);
    report('this engine', `${Math.round(ours)} plies a second`);
    report(
      'chess.js',
      `${Math.round(theirs)} plies a second; ours is ${Math.round(ours / theirs)}×`,
      {
        words: `at least ${TARGET}×`,
        met: ours >= TARGET * theirs,
      },
    );
  },
};

function plyRate(playGame: (seed: number) => number, games: number): number {
  const play = (count: number): number => {
    let plies = 0;
    for (let seed = 0; seed < count; seed++) plies += playGame(seed);
    return plies;
  };
  // A few games first, so that the compiler's work is not timed.
  play(games / 5);
  return rate(() => play(games));
}

function ourGame(seed: number): number {
  return liveLife(ONE_GAME, { xin: 'random', entropy: 'random' }, seed).rounds[0].plies;
}

function chessJsGame(seed: number): number {
  const chess = new Chess();
  let plies = 0;
  for (; !chess.isGameOver(); plies++) {
    const moves = chess.moves();
    chess.move(moves[anyOf(moves.length, luckOf(seed, plies))]);
  }
  return plies;
}
