import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deploy } from '../citizens/deployment';
import { MAX_PIECES, type Board } from './board';
import { makeFen, parseFen } from './fen';
import { makeUci } from './move';
import { canMove, generateCaptures, generateMoves, MAX_MOVES } from './movegen';
import { san } from './notation';
import { perft } from './perft';

function generated(board: Board, generate = generateMoves) {
  const moves = new Int32Array(MAX_MOVES);
  return [...moves.subarray(0, generate(board, moves, 0))];
}

function play(board: Board, line: string) {
  for (const uci of line.split(' ')) {
    const moves = generated(board).filter((move) => makeUci(move) === uci);
    expect(moves, uci).toHaveLength(1);
    board.make(moves[0]);
  }
  return board;
}

const summary = (board: Board) => [
  makeFen(board),
  [board.hashLow, board.hashHigh, board.checker, board.early, board.late],
  [...board.counts, ...board.officers, ...board.occupied],
];
const lists = (board: Board) =>
  [...board.sizes].map((size, colour) => [
    ...board.pieces.slice(colour * MAX_PIECES).slice(0, size),
  ]);

const count = fc.nat(9);
const starts = fc.oneof(
  fc
    .record({ queen: fc.nat(22), rook: count, bishop: count, knight: count, pawn: count })
    .map((army) => deploy(army).fen),
  fc
    .record({
      queen: fc.nat(1),
      rook: fc.nat(2),
      bishop: fc.nat(1),
      knight: fc.nat(1),
      pawn: fc.nat(20),
    })
    .map((army) => deploy(army).fen),
  fc.constantFrom(
    'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1',
    '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  ),
);
const choices = fc.array(fc.noBias(fc.nat()), { minLength: 50, maxLength: 50 });

test('agrees with chess.js through random games', { timeout: 30_000 }, () => {
  const property = fc.property(starts, choices, (fen, picks) => {
    const board = parseFen(fen);
    const referee = new Chess(fen);
    for (const pick of picks) {
      const expected = referee.moves({ verbose: true });
      const moves = generated(board);
      expect(moves.map(makeUci).sort()).toEqual(expected.map(({ lan }) => lan).sort());
      expect(generated(board, generateCaptures).map(makeUci).sort()).toEqual(
        expected
          .filter((move) => move.captured || move.promotion)
          .map(({ lan }) => lan)
          .sort(),
      );
      expect([makeFen(board), board.inCheck()]).toEqual([referee.fen(), referee.inCheck()]);
      expect(canMove(board)).toBe(expected.length > 0);
      if (moves.length === 0) break;
      const move = moves[pick % moves.length];
      const uci = makeUci(move);
      referee.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
      board.make(move);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test('keeps its hash, check and sums in step, and unmakes every move exactly', () => {
  const property = fc.property(starts, choices, (fen, picks) => {
    const board = parseFen(fen);
    const undo: (() => void)[] = [];
    for (const pick of picks) {
      const moves = generated(board);
      if (moves.length === 0) break;
      const before = [summary(board), lists(board)];
      const passes = pick % 11 === 0 && !board.inCheck();
      if (passes) board.makeNull();
      else board.make(moves[pick % moves.length]);
      expect(summary(board)).toEqual(summary(parseFen(makeFen(board))));
      undo.unshift(() => {
        if (passes) board.unmakeNull();
        else board.unmake();
        expect([summary(board), lists(board)]).toEqual(before);
      });
    }
    for (const step of undo) step();
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test.each([
  ['a stalemate', '7k/5Q2/8/8/8/8/8/K7 b - - 0 1', false],
  ['a pinned knight', 'R5nk/8/6K1/8/8/8/8/8 b - - 0 1', false],
  ['a pinned rook, along its line', 'R5rk/8/7K/8/8/8/8/8 b - - 0 1', true],
  ['a blocked pawn', '7k/5Q2/8/8/p7/P7/8/K7 b - - 0 1', false],
  ['a blocked pawn that can capture', '7k/5Q2/8/8/p7/PP6/8/K7 b - - 0 1', true],
  ['a mate, with a free pawn', 'R6k/6pp/8/8/8/8/8/K7 b - - 0 1', false],
])('knows whether there is a move with %s', (_, fen, expected) => {
  expect(canMove(parseFen(fen))).toBe(expected);
});

test('has room for the moves of a crowd of queens', () => {
  const fen = 'QQQQQQbk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1';
  expect(perft(fen, 1)).toBeGreaterThan(255);
  expect(perft(fen, 1)).toBe(new Chess(fen).perft(1));
});

test('remembers thousands of plies', () => {
  const fen = '4k3/8/8/8/8/8/8/4K3 w - - 0 1';
  const board = parseFen(fen);
  for (let i = 0; i < 1500; i++) play(board, 'e1e2 e8e7 e2e1 e7e8');
  expect(board.occurrences()).toBe(1501);
  while (board.ply > 0) board.unmake();
  expect(makeFen(board)).toBe(fen);
});

test.each([
  ['legal', '4k3/8/8/8/4p3/8/3P4/K7 w - - 0 1', 1],
  ['pinned', '4k3/8/8/8/4p3/8/3P4/K3R3 w - - 0 1', 2],
])('counts repetitions exactly when en passant was %s', (_, fen, occurrences) => {
  expect(play(parseFen(fen), 'd2d4 e8d8 a1b1 d8e8 b1a1').occurrences()).toBe(occurrences);
});

test('does not count repetitions across a null move', () => {
  const board = parseFen('4k3/8/8/8/8/8/8/4K3 w - - 0 1');
  board.makeNull();
  board.makeNull();
  expect(board.occurrences()).toBe(1);
});

test.each([
  ['r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1', 'e1g1', 'O-O'],
  ['r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1', 'b7a8q', 'bxa8=Q+'],
  ['rnbqkbnr/pppppppp/8/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ w kq - 0 1', 'd4d5', 'Qdd5'],
  ['rnbqkbnr/pppppppp/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w kq - 0 1', 'a3a4', 'a4'],
])('writes notation in %s for %s', (fen, uci, expected) => {
  expect(san(fen, uci)).toBe(expected);
});
