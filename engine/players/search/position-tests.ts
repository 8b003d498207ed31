/** What both searches read off a board. */
import { ATTACKERS, isClear, SAME_SQUARE } from '../../chess/attacks';
import type { Board } from '../../chess/board';
import { BLACK, PAWN, pieceOf, WHITE } from '../../chess/codes';
import { fromOf, toOf, type Move } from '../../chess/move';

/** With more pieces than this, being left without a move is too rare to look for at the leaves. */
export const FEW_PIECES = 4;
const FIFTY_MOVES_EACH = 100;

/** A position met twice counts as drawn: whoever chose to repeat it can do so again. */
export const isDrawn = (board: Board): boolean => {
  if (board.halfmoves < 4) return board.sizes[WHITE] + board.sizes[BLACK] === 2;
  return board.halfmoves >= FIFTY_MOVES_EACH || board.occurrences() > 1;
};

/** With only king and pawns, having to move may be the whole trouble, so passing proves nothing. */
export function hasNonPawnMaterial({ sizes, counts, turn }: Board): boolean {
  return sizes[turn] - counts[pieceOf(turn, PAWN)] > 1;
}

/** Whether the piece moved will itself give check. */
export const givesDirectCheck = (board: Board, move: Move): boolean => {
  const { squares } = board;
  const to = toOf(move);
  const king = board.king(board.turn ^ 1);
  const aims = ATTACKERS[SAME_SQUARE + king - to] & (1 << squares[fromOf(move)]);
  return aims !== 0 && isClear(squares, to, king);
};
