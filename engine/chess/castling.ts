import { BLACK, WHITE } from './codes';
import { parseSquare, SQUARES } from './squares';

export interface Castle {
  /** Its letter in FEN. */
  letter: string;
  /** Its bit in a board's castling rights. */
  right: number;
  colour: number;
  king: number;
  rook: number;
  /** The direction in which the king goes. */
  step: number;
}

const E1 = parseSquare('e1');
const E8 = parseSquare('e8');

/** Two for each colour, in FEN's order. */
export const CASTLES: readonly Castle[] = [
  { letter: 'K', right: 1, colour: WHITE, king: E1, rook: parseSquare('h1'), step: 1 },
  { letter: 'Q', right: 2, colour: WHITE, king: E1, rook: parseSquare('a1'), step: -1 },
  { letter: 'k', right: 4, colour: BLACK, king: E8, rook: parseSquare('h8'), step: 1 },
  { letter: 'q', right: 8, colour: BLACK, king: E8, rook: parseSquare('a8'), step: -1 },
];

/** By square: the rights that end when a move leaves it or lands on it. */
export const RIGHTS_LOST = new Uint8Array(SQUARES);
for (const { right, king, rook } of CASTLES) {
  RIGHTS_LOST[king] |= right;
  RIGHTS_LOST[rook] |= right;
}

/** The corner of the rook that castles with a king going from `from` to `to`. */
export function castlingRook(from: number, to: number): number {
  return to > from ? from + 3 : from - 4;
}
