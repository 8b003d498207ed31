/**
 * Squares are numbered 0x88-style, rank × 16 + file, so that one mask tells when a step has left
 * the board.
 */
import { WHITE } from './codes';

/** The length of an array indexed by square. */
export const SQUARES = 128;
export const NO_SQUARE = -1;

/** The rook's four steps, then the bishop's. */
export const KING_STEPS = new Int8Array([1, -1, 16, -16, 15, -15, 17, -17]);
export const KNIGHT_STEPS = new Int8Array([14, -14, 18, -18, 31, -31, 33, -33]);

export const squareAt = (file: number, rank: number): number => (rank << 4) | file;

export const fileOf = (square: number): number => square & 7;

export const rankOf = (square: number): number => square >> 4;

export const onBoard = (square: number): boolean => (square & 0x88) === 0;

/** The step that takes a pawn of this colour one rank ahead. */
export const forward = (colour: number): number => (colour === WHITE ? 16 : -16);

export function squareName(square: number): string {
  return 'abcdefgh'[fileOf(square)] + '12345678'[rankOf(square)];
}

/** The square named by the two characters from `index`, or `NO_SQUARE`. */
export function parseSquare(text: string, index = 0): number {
  const file = text.charCodeAt(index) - 'a'.charCodeAt(0);
  const rank = text.charCodeAt(index + 1) - '1'.charCodeAt(0);
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? squareAt(file, rank) : NO_SQUARE;
}
