import { BISHOP, EMPTY, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK } from './codes';
import { forward, KING_STEPS, KNIGHT_STEPS, onBoard } from './squares';

/** Whether any piece of colour `by` attacks `square`. A pinned piece still attacks. */
export function isAttacked(squares: Uint8Array, square: number, by: number): boolean {
  const pawn = pieceOf(by, PAWN);
  const behind = square - forward(by);
  if (onBoard(behind - 1) && squares[behind - 1] === pawn) return true;
  if (onBoard(behind + 1) && squares[behind + 1] === pawn) return true;

  const knight = pieceOf(by, KNIGHT);
  const queen = pieceOf(by, QUEEN);
  const king = pieceOf(by, KING);
  for (let i = 0; i < 8; i++) {
    const leap = square + KNIGHT_STEPS[i];
    if (onBoard(leap) && squares[leap] === knight) return true;

    const step = KING_STEPS[i];
    for (let from = square + step; onBoard(from); from += step) {
      const piece = squares[from];
      if (piece === EMPTY) continue;
      if (piece === queen || piece === pieceOf(by, i < 4 ? ROOK : BISHOP)) return true;
      if (piece === king && from === square + step) return true;
      break;
    }
  }
  return false;
}

/**
 * Whether `colour`, whose king is on `king`, has a pawn on `from` that may take en passant on `to`.
 * Two pawns leave one rank at once, which pins do not describe, so the capture is tried out.
 */
export function canTakeEnPassant(
  squares: Uint8Array,
  from: number,
  to: number,
  colour: number,
  king: number,
): boolean {
  const pawn = pieceOf(colour, PAWN);
  if (!onBoard(from) || squares[from] !== pawn) return false;
  const victim = to - forward(colour);
  squares[from] = squares[victim] = EMPTY;
  squares[to] = pawn;
  const safe = !isAttacked(squares, king, colour ^ 1);
  squares[to] = EMPTY;
  squares[from] = pawn;
  squares[victim] = pieceOf(colour ^ 1, PAWN);
  return safe;
}
