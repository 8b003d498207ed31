/** The small integers that stand for colours and pieces on the board. */
import type { Kind } from './pieces';

/** In the order of `SIDES`; `colour ^ 1` is the opponent. */
export const WHITE = 0;
export const BLACK = 1;

export const EMPTY = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

/** One more than the highest piece code. */
export const PIECE_CODES = 16;

/** Each type's letter in FEN and UCI, at the index of its code. */
export const LETTERS = ' pnbrqk';

export const TYPE_OF: Readonly<Record<Kind, number>> = {
  pawn: PAWN,
  knight: KNIGHT,
  bishop: BISHOP,
  rook: ROOK,
  queen: QUEEN,
};

export const KIND_OF: Readonly<Record<number, Kind>> = {
  [PAWN]: 'pawn',
  [KNIGHT]: 'knight',
  [BISHOP]: 'bishop',
  [ROOK]: 'rook',
  [QUEEN]: 'queen',
};

// Here, beside it and in the search, hot helpers are constants: V8 inlines a declared function only
// behind a check that it has not been replaced.
export const pieceOf = (colour: number, type: number): number => (colour << 3) | type;

export const colourOf = (piece: number): number => piece >> 3;

export const typeOf = (piece: number): number => piece & 7;
