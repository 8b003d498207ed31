import {
  BISHOP,
  BLACK,
  colourOf,
  EMPTY,
  KING,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  WHITE,
} from './codes';
import { forward, KING_STEPS, KNIGHT_STEPS, NO_SQUARE, onBoard } from './squares';

/**
 * On a 0x88 board the difference between two squares says how they lie to one another. Tables by
 * difference are this long, with a difference of zero in the middle.
 */
export const DIFFERENCES = 256;
export const SAME_SQUARE = 128;

/** By target less origin: a bit for each piece code that makes that attack on an empty board. */
export const ATTACKERS = new Uint16Array(DIFFERENCES);
/** By target less origin: the step that leads there. A knight's leap is one step. */
export const DIRECTIONS = new Int8Array(DIFFERENCES);

for (const colour of [WHITE, BLACK]) {
  const mark = (type: number, step: number, range: number): void => {
    for (let distance = 1; distance <= range; distance++) {
      ATTACKERS[SAME_SQUARE + step * distance] |= 1 << pieceOf(colour, type);
      DIRECTIONS[SAME_SQUARE + step * distance] = step;
    }
  };
  mark(PAWN, forward(colour) - 1, 1);
  mark(PAWN, forward(colour) + 1, 1);
  KING_STEPS.forEach((step, i) => {
    mark(KNIGHT, KNIGHT_STEPS[i], 1);
    mark(i < 4 ? ROOK : BISHOP, step, 7);
    mark(QUEEN, step, 7);
    mark(KING, step, 1);
  });
}

/** Whether nothing stands between two squares that share a line or a knight's leap. */
export const isClear = (squares: Uint8Array, from: number, to: number): boolean => {
  const step = DIRECTIONS[SAME_SQUARE + to - from];
  let square = from + step;
  while (square !== to && squares[square] === EMPTY) square += step;
  return square === to;
};

/** The square of the slider of colour `by` that would attack `king` if `shield` were empty, if any. */
export const sliderBehind = (
  squares: Uint8Array,
  king: number,
  shield: number,
  by: number,
): number => {
  if (!(ATTACKERS[SAME_SQUARE + shield - king] & (1 << QUEEN))) return NO_SQUARE;
  const step = DIRECTIONS[SAME_SQUARE + shield - king];
  for (let square = king + step; onBoard(square); square += step) {
    const piece = squares[square];
    if (piece === EMPTY || square === shield) continue;
    const beyond = DIRECTIONS[SAME_SQUARE + square - shield] === step;
    const aims = ATTACKERS[SAME_SQUARE + king - square] & (1 << piece);
    return beyond && aims && colourOf(piece) === by ? square : NO_SQUARE;
  }
  return NO_SQUARE;
};

/** Whether what stands on `from`, if anything, attacks `to`. A pinned piece still attacks. */
export const attacks = (squares: Uint8Array, from: number, to: number): boolean =>
  (ATTACKERS[SAME_SQUARE + to - from] & (1 << squares[from])) !== 0 && isClear(squares, from, to);
