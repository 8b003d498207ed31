import type { Board } from './board';
import { parseFen } from './fen';
import { generateMoves, MAX_MOVES } from './movegen';

const MAX_DEPTH = 64;

/** How many sequences of `depth` legal moves start from the position. */
export function perft(fen: string, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new RangeError(`The depth must be a whole number from 0 to ${MAX_DEPTH}.`);
  }
  const board = parseFen(fen);
  return depth === 0 ? 1 : count(board, depth, new Int32Array(depth * MAX_MOVES), 0);
}

function count(board: Board, depth: number, moves: Int32Array, start: number): number {
  const end = generateMoves(board, moves, start);
  // Every generated move is legal, so the last ply need not be played.
  if (depth === 1) return end - start;
  let nodes = 0;
  for (let i = start; i < end; i++) {
    board.make(moves[i]);
    nodes += count(board, depth - 1, moves, end);
    board.unmake();
  }
  return nodes;
}
