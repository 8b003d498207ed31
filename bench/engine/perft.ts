import { Chess } from 'chessops/chess';
import { perft as chessopsPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { perft } from '../../engine/chess/perft';
import { report, type Suite } from '../base/suite';
import { rate } from '../base/measure';
import { notInstalled, Peer } from './matches/peer';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const DEPTH = 5;
const LEAVES = 193_690_690;
const STOCKFISH_RUNS = 3;

export const perftSuite: Suite = {
  about: 'Kiwipete to depth 5, leaves counted in bulk, against chessops and Stockfish',
  async run() {
    const ours = leafRate((depth) => perft(KIWIPETE, depth));
    report('this engine', inMillions(ours));
    const position = Chess.fromSetup(parseFen(KIWIPETE).unwrap()).unwrap();
    const chessops = leafRate((depth) => chessopsPerft(position, depth));
    compare('chessops', ours, chessops, 8);

    const stockfish = await Peer.start('stockfish');
    if (!stockfish) return report('Stockfish', notInstalled('stockfish'));
    compare(stockfish.name, ours, await stockfishRate(stockfish), 0.25);
    stockfish.quit();
  },
};

function leafRate(count: (depth: number) => number): number {
  // A shallower run first, so that the compiler's work is not timed.
  count(DEPTH - 1);
  return rate(() => checked(count(DEPTH)));
}

/** It is timed by the clock, so it gets its best run: a busy machine must not flatter us. */
async function stockfishRate(stockfish: Peer): Promise<number> {
  stockfish.tell(`position fen ${KIWIPETE}`);
  let best = 0;
  for (let run = 0; run < STOCKFISH_RUNS; run++) {
    const start = performance.now();
    const answer = await stockfish.ask(`go perft ${DEPTH}`, 'Nodes searched');
    const leaves = checked(Number(/Nodes searched: (\d+)/.exec(answer)?.[1]));
    best = Math.max(best, (1000 * leaves) / (performance.now() - start));
  }
  return best;
}

function checked(leaves: number): number {
  if (leaves !== LEAVES) throw new Error(`Counted ${leaves} leaves, not ${LEAVES}.`);
  return leaves;
}

function compare(peer: string, ours: number, theirs: number, target: number): void {
  const ratio = ours / theirs;
  report(peer, `${inMillions(theirs)}; ours is ${ratio.toFixed(2)}×`, {
    words: `at least ${target}×`,
    met: ratio >= target,
  });
}

function inMillions(leaves: number): string {
  return `${(leaves / 1e6).toFixed(1)} million leaves a second`;
}
