import type { Board } from '../../chess/board';
import { PAWN, pieceOf } from '../../chess/codes';
import { VALUES } from '../../chess/values';

/** Everything but the king, in centipawns. */
export const material = (board: Board, colour: number): number =>
  board.officers[colour] + board.counts[pieceOf(colour, PAWN)] * VALUES[PAWN];
