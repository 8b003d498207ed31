/**
 * Sets of squares, a bit for each, in two 32-bit words: White's half of the board, then Black's.
 * They answer without a loop what would otherwise take a walk along a line.
 */
import { ATTACKERS, SAME_SQUARE, DIRECTIONS } from './attacks';
import { PIECE_CODES } from './codes';
import { fileOf, squareAt, SQUARES } from './squares';

export const halfOf = (square: number): number => square >> 6;

/** From 0 to 63. */
export const indexOf = (square: number): number => (square + fileOf(square)) >> 1;

/** The square's bit in the word of its half. */
export const bitOf = (square: number): number => 1 << indexOf(square);

const BETWEEN = new Int32Array(2 * 64 * 64);
const RANGES = new Int32Array(2 * PIECE_CODES * SQUARES);

const ALL = Array.from({ length: 64 }, (_, index) => squareAt(index & 7, index >> 3));
for (const from of ALL) {
  for (const to of ALL) {
    const step = DIRECTIONS[SAME_SQUARE + to - from];
    if (step === 0) continue;
    for (let square = from + step; square !== to; square += step)
      BETWEEN[2 * (64 * indexOf(from) + indexOf(to)) + halfOf(square)] |= bitOf(square);
    for (let piece = 0; piece < PIECE_CODES; piece++) {
      if (ATTACKERS[SAME_SQUARE + to - from] & (1 << piece))
        RANGES[2 * (piece * SQUARES + from) + halfOf(to)] |= bitOf(to);
    }
  }
}

/** One word of the set of squares between two that share a line. */
export const between = (from: number, to: number, half: number): number =>
  BETWEEN[2 * (64 * indexOf(from) + indexOf(to)) + half];

/** Whether none of the set lies between two squares that share a line. */
export const noneBetween = (from: number, to: number, near: number, far: number): boolean => {
  const set = 2 * (64 * indexOf(from) + indexOf(to));
  return ((BETWEEN[set] & near) | (BETWEEN[set + 1] & far)) === 0;
};

/** Whether `piece` on `from` would attack any of the set, were the board otherwise empty. */
export const inRange = (piece: number, from: number, near: number, far: number): boolean => {
  const set = 2 * (piece * SQUARES + from);
  return ((RANGES[set] & near) | (RANGES[set + 1] & far)) !== 0;
};
