import { expect, test, vi } from 'vitest';
import { moveExplained } from './notation';

vi.mock('../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../base/settings.svelte', () => ({ settings: { language: 'en', notation: 'figurines' } }));

const FEN = 'r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 9';

test.each(
  [
    ['e5e6', 'e6 (pawn to e6)'],
    ['e5d6', 'exd6 (pawn takes pawn on d6)'],
    ['e1g1', 'O-O (king and rook castle)'],
    ['b7a8q', 'bxa8=♕+ (pawn takes rook on a8, becoming a queen, check)'],
    ['b7*a8', 'b7*a8 (pawn strikes rook on a8)'],
    ['@c3', 'Bartleby to c3'],
    ['a1a8', '♖a8# (rook to a8, checkmate)', '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9'],
  ].map(([move, said, fen = FEN]) => [move, said, fen]),
)('%s is explained', (move, said, fen) => {
  expect(moveExplained(fen, move)).toBe(said);
});
