import { attacks } from '../../chess/attacks';
import { MAX_PIECES, type Board } from '../../chess/board';
import { EMPTY, KING, PAWN, pieceOf, typeOf } from '../../chess/codes';
import { fromOf, toOf, type Move } from '../../chess/move';
import { forward, NO_SQUARE, onBoard } from '../../chess/squares';
import { VALUES } from '../../chess/values';

/** Static exchange evaluation: whether a capture loses material after all recaptures. Pins are ignored. */
export function losesExchange(board: Board, move: Move): boolean {
  const { squares } = board;
  const from = fromOf(move);
  const to = toOf(move);
  const piece = squares[from];
  const won = VALUES[typeOf(squares[to])];
  const risked = VALUES[typeOf(piece)];
  if (won >= risked || typeOf(piece) === KING) return false;
  // Most such captures are of what a pawn guards, and at best that pawn is taken in turn.
  if (risked - VALUES[PAWN] > won && isGuardedByPawn(squares, to, board.turn ^ 1)) return true;
  squares[from] = EMPTY;
  const lost = recapture(board, to, board.turn ^ 1, risked);
  squares[from] = piece;
  return lost > won;
}

const isGuardedByPawn = (squares: Uint8Array, square: number, colour: number): boolean => {
  const behind = square - forward(colour);
  const pawn = pieceOf(colour, PAWN);
  return (
    (onBoard(behind - 1) && squares[behind - 1] === pawn) ||
    (onBoard(behind + 1) && squares[behind + 1] === pawn)
  );
};

/** What `colour` gains by taking a piece worth `prize` on `to`, cheapest attacker first. */
function recapture(board: Board, to: number, colour: number, prize: number): number {
  const { squares, pieces } = board;
  const first = colour * MAX_PIECES;
  const last = first + board.sizes[colour];
  let cheapest = NO_SQUARE;
  for (let slot = first; slot < last; slot++) {
    const from = pieces[slot];
    if (attacks(squares, from, to) && (cheapest === NO_SQUARE || squares[from] < squares[cheapest]))
      cheapest = from;
  }
  if (cheapest === NO_SQUARE) return 0;
  // Lifting it uncovers whatever stood behind.
  const piece = squares[cheapest];
  squares[cheapest] = EMPTY;
  const gain = prize - recapture(board, to, colour ^ 1, VALUES[typeOf(piece)]);
  squares[cheapest] = piece;
  return Math.max(0, gain);
}
