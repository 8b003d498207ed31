import type { Board } from '../chess/board';
import { BISHOP, BLACK, KING, KNIGHT, typeOf, WHITE } from '../chess/codes';
import { fileOf, rankOf } from '../chess/squares';
import { squaresHeld } from './influence';
import type { GameEnd } from './story';

/** How the position ends the game, if it does. It is judged on the chess pieces alone. */
export function ending(board: Board, canMove: boolean, occurrences: number): GameEnd | null {
  if (!canMove) return board.inCheck() ? 'checkmate' : 'stalemate';
  if (isDead(board)) return 'dead-position';
  if (occurrences >= 3) return 'repetition';
  return board.halfmoves >= 100 ? 'fifty-moves' : null;
}

function isDead(board: Board): boolean {
  const type = (square: number): number => typeOf(board.squares[square]);
  const shade = (square: number): number => (fileOf(square) + rankOf(square)) & 1;
  const men = [...squaresHeld(board, WHITE), ...squaresHeld(board, BLACK)].filter(
    (square) => type(square) !== KING,
  );
  if (men.length === 1 && type(men[0]) === KNIGHT) return true;
  return men.every((square) => type(square) === BISHOP && shade(square) === shade(men[0]));
}
