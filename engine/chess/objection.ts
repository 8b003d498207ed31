/** Why the rules of chess do not let a piece go where it was sent. */
import { attacks, ATTACKERS, SAME_SQUARE } from './attacks';
import type { Board } from './board';
import { colourOf, EMPTY, KING, PAWN, typeOf, WHITE } from './codes';
import { parseFen } from './fen';
import { fromOf, toOf } from './move';
import { generateMoves, MAX_MOVES } from './movegen';
import { forward, onBoard, parseSquare, rankOf, SQUARES } from './squares';

export type Objection =
  | 'notYours'
  | 'intoCheck'
  | 'staysInCheck'
  | 'exposesKing'
  | 'blocked'
  | 'castling'
  | 'stuck'
  | 'movesOtherwise';

const ALL = Array.from({ length: SQUARES }, (_, square) => square).filter(onBoard);

/** Without `target`, why the piece can go nowhere. Null for an empty square, or where chess has no objection. */
export function objection(fen: string, origin: string, target?: string): Objection | null {
  const board = parseFen(fen);
  const from = parseSquare(origin);
  const piece = board.squares[from];
  if (piece === EMPTY) return null;
  if (colourOf(piece) !== board.turn) return 'notYours';
  const wanted = target ? [parseSquare(target)] : ALL;
  const buffer = new Int32Array(MAX_MOVES);
  const moves = buffer.subarray(0, generateMoves(board, buffer, 0));
  if (moves.some((move) => fromOf(move) === from && wanted.includes(toOf(move)))) return null;

  const king = typeOf(piece) === KING;
  if (wanted.some((to) => reaches(board, from, to)))
    return king ? 'intoCheck' : board.inCheck() ? 'staysInCheck' : 'exposesKing';
  if (!target) return 'stuck';
  const [to] = wanted;
  if (king && from === (board.turn === WHITE ? 4 : 116) && Math.abs(to - from) === 2)
    return 'castling';
  const inLine =
    typeOf(piece) === PAWN
      ? pawnSteps(board, from).includes(to)
      : ATTACKERS[SAME_SQUARE + to - from] & (1 << piece);
  return inLine ? 'blocked' : 'movesOtherwise';
}

function pawnSteps({ turn }: Board, from: number): number[] {
  const atHome = rankOf(from) === (turn === WHITE ? 1 : 6);
  return (atHome ? [1, 2] : [1]).map((steps) => from + steps * forward(turn));
}

/** Whether the piece could go there, were it not for its king. */
function reaches(board: Board, from: number, to: number): boolean {
  const { squares, turn } = board;
  if (squares[to] !== EMPTY) return colourOf(squares[to]) !== turn && attacks(squares, from, to);
  if (typeOf(squares[from]) !== PAWN) return attacks(squares, from, to);
  return pawnSteps(board, from).includes(to) && squares[from + forward(turn)] === EMPTY;
}
