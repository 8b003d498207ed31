import { expect, test } from 'vitest';
import { makeFen, parseFen } from './fen';
import { perft } from './perft';

test.each([
  ['', 'four to six fields'],
  ['4k3/8/8/8/8/8/4K3 w - -', 'eight ranks'],
  ['4k3/8/8/8/8/8/8/4K4 w - -', 'rank 1 must have eight squares'],
  ['4k3/8/8/8/8/8/8/4K2X w - -', '"X" is not a piece'],
  ['8/8/8/8/8/8/8/4K3 w - -', 'black must have exactly one king'],
  ['4k3/8/8/8/8/8/8/4K2P w - -', 'a pawn cannot stand on rank 1'],
  ['4k3/8/8/N7/NNNNNNNN/NNNNNNNN/NNNNNNNN/NNNNKNNN w - -', 'more than 32 pieces'],
  ['4k3/8/8/8/8/8/8/4K3 x - -', 'side to move'],
  ['4k3/8/8/8/8/8/8/4K3 w A -', 'castling rights'],
  ['4k3/8/8/8/8/8/8/4K3 w - e3', 'en passant'],
  ['4k3/8/8/8/8/8/8/4K3 w - - -1 1', 'count of moves'],
  ['4k3/8/8/8/8/8/4R3/4K3 w - -', 'not to move is in check'],
])('refuses "%s"', (fen, fault) => {
  expect(() => parseFen(fen)).toThrow(fault);
});

test('drops castling rights without king and rook at home, which chess.js would honour', () => {
  expect(makeFen(parseFen('r2k3r/8/8/8/8/8/8/R3K3 w KQkq - 0 1'))).toContain(' w Q - ');
  expect(perft('4k3/8/8/8/8/8/8/4K3 w KQ - 0 1', 1)).toBe(5);
});

test.each([
  ['4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2', 'd6'],
  ['4k3/8/8/3p4/8/8/8/4K3 w - d6 0 2', '-'],
  ['4k3/8/8/4P3/8/8/8/4K3 w - d6 0 2', '-'],
  ['4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2', '-'],
])('keeps the en passant square of %s only if the capture is legal', (fen, square) => {
  expect(makeFen(parseFen(fen)).split(' ')[3]).toBe(square);
});
