import type { Board } from '../../chess/board';
import { BISHOP, KNIGHT, PAWN, pieceOf, QUEEN, ROOK } from '../../chess/codes';

/** By type, in centipawns. The king's is for exchanges, where he must capture last. */
export const VALUES = new Int16Array([0, 100, 325, 325, 510, 980, 9000]);

/** Everything but the king and pawns. */
export function officers({ counts }: Board, colour: number): number {
  const base = pieceOf(colour, 0);
  return (
    counts[base + KNIGHT] * VALUES[KNIGHT] +
    counts[base + BISHOP] * VALUES[BISHOP] +
    counts[base + ROOK] * VALUES[ROOK] +
    counts[base + QUEEN] * VALUES[QUEEN]
  );
}

export function material(board: Board, colour: number): number {
  return officers(board, colour) + board.counts[pieceOf(colour, PAWN)] * VALUES[PAWN];
}
