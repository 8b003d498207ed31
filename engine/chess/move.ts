import { EMPTY, LETTERS, PAWN } from './codes';
import { NO_SQUARE, parseSquare, squareName } from './squares';

/** From the lowest bit: 7 for the origin, 7 for the target, 3 for a promotion's type, then flags. */
export type Move = number;

export const NO_MOVE: Move = 0;

export const DOUBLE_STEP = 1 << 17;
export const EN_PASSANT = 1 << 18;
export const CASTLE = 1 << 19;
const WITHOUT_FLAGS = DOUBLE_STEP - 1;

export const moveOf = (from: number, to: number, promotion = EMPTY): Move =>
  from | (to << 7) | (promotion << 14);

export const fromOf = (move: Move): number => move & 127;

export const toOf = (move: Move): number => (move >> 7) & 127;

/** The type promoted to, or `EMPTY`. */
export const promotionOf = (move: Move): number => (move >> 14) & 7;

/** Whether it has no flag and no promotion. */
export const isPlain = (move: Move): boolean => move < 1 << 14;

export function makeUci(move: Move): string {
  const promotion = promotionOf(move);
  return squareName(fromOf(move)) + squareName(toOf(move)) + (promotion ? LETTERS[promotion] : '');
}

/** The move that `uci` names among the first `count` of `moves`, or `NO_MOVE`. */
export function findUci(uci: string, moves: Int32Array, count: number): Move {
  const from = parseSquare(uci, 0);
  const to = parseSquare(uci, 2);
  const promotion = uci.length === 5 ? LETTERS.indexOf(uci[4]) : EMPTY;
  if (from === NO_SQUARE || to === NO_SQUARE || (uci.length > 4 && promotion <= PAWN))
    return NO_MOVE;
  const wanted = moveOf(from, to, promotion);
  for (let i = 0; i < count; i++) if ((moves[i] & WITHOUT_FLAGS) === wanted) return moves[i];
  return NO_MOVE;
}
