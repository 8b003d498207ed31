import type { Board } from '../../chess/board';
import { centrality, distance } from '../../chess/geometry';
import { kingZone } from '../../chess/king-zone';

/** By a king's escapes: how many of his eight steps are closed to him. */
const CLOSED = new Uint8Array(256).fill(8);
for (let escapes = 1; escapes < 256; escapes++)
  CLOSED[escapes] = CLOSED[escapes >> 1] - (escapes & 1);

const PER_STEP = 14;
const PER_TROPISM = 5;
const PER_CLOSED = 14;

/**
 * Progress by `hunter` against a king with next to nothing: drive him to a corner, close in, and
 * take his squares away. It leads to a finish that is too far off for the search to see.
 */
export const mopUp = (board: Board, hunter: number): number => {
  const king = board.king(hunter ^ 1);
  const { escapes, tropism } = kingZone.of(board, hunter ^ 1);
  return (
    22 * (6 - centrality(king)) +
    PER_STEP * (7 - distance(board.king(hunter), king)) +
    PER_TROPISM * tropism +
    PER_CLOSED * CLOSED[escapes]
  );
};

/** What `mopUp` gains as the hunter's king comes `steps` nearer, `tropism` grows and escapes are `closed`. */
export const mopUpGain = (steps: number, tropism: number, closed: number): number =>
  PER_STEP * steps + PER_TROPISM * tropism + PER_CLOSED * (8 - CLOSED[closed]);
