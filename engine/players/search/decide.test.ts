import { expect, test } from 'vitest';
import { parseFen, START_FEN } from '../../chess/fen';
import { generateMoves, MAX_MOVES } from '../../chess/movegen';
import { ROUND } from '../../citizens/knowledge';
import { luckOf } from '../luck';
import { choose, decide } from './decide';

test.each([
  START_FEN,
  'rnbqkbnr/pppppppp/8/8/8/8/3PP3/3QK3 w kq - 0 1',
  'r3k3/8/8/8/8/8/1p6/4K3 w - - 0 1',
  '4k3/2p5/1n6/8/8/8/8/4K3 w - - 0 1',
  '4k3/1p6/8/8/8/8/5P2/R3K3 w - - 0 1',
  '4k3/pp6/8/8/8/8/5PP1/4K3 w - - 0 1',
])('choose picks the move that decide does, wherever the budget runs out, from %s', (fen) => {
  const board = parseFen(fen);
  const moves = new Int32Array(MAX_MOVES);
  let changesOfMind = 0;
  for (let ply = 0; ply < 16; ply++) {
    const count = generateMoves(board, moves, 0);
    if (count === 0) break;
    let move = 0;
    for (let nodes = 10; nodes < 200; nodes += 1 + (nodes >> 3)) {
      const skill = { nodes, lapses: 0, whim: 20, careful: false };
      const decided = decide(board, moves, count, ROUND, skill, luckOf(1, ply)).move;
      expect(choose(board, moves, count, ROUND, skill, luckOf(1, ply))).toBe(decided);
      if (move && decided !== move) changesOfMind++;
      move = decided;
    }
    board.make(move);
  }
  expect(changesOfMind).toBeGreaterThan(0);
});
