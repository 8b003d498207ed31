import { DIFFERENCES, SAME_SQUARE } from './attacks';
import { WHITE } from './codes';
import { fileOf, rankOf, SQUARES } from './squares';

const DISTANCES = new Uint8Array(DIFFERENCES);
for (let ranks = -7; ranks <= 7; ranks++) {
  for (let files = -7; files <= 7; files++) {
    DISTANCES[SAME_SQUARE + 16 * ranks + files] = Math.max(Math.abs(ranks), Math.abs(files));
  }
}

/** In king steps. */
export const distance = (from: number, to: number): number => DISTANCES[SAME_SQUARE + to - from];

/** How far a file or rank is from the nearer edge: 0 to 3. */
export const inset = (line: number): number => (line < 4 ? line : 7 - line);

const CENTRALITY = Uint8Array.from(
  { length: SQUARES },
  (_, square) => inset(fileOf(square)) + inset(rankOf(square)),
);

/** From 0 in a corner to 6 in the middle. */
export const centrality = (square: number): number => CENTRALITY[square];

/** The rank counted from `colour`'s own side, from 0. */
export const advance = (colour: number, square: number): number =>
  colour === WHITE ? rankOf(square) : 7 - rankOf(square);
