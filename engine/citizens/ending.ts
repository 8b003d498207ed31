import type { Board } from '../chess/board';
import { BLACK, WHITE } from '../chess/codes';
import type { RoundEnd } from '../core/events';
import type { Outcome } from '../core/outcome';
import type { Round } from './story';

const FIFTY_MOVES_EACH = 100;

/**
 * How the position ends the round, if it does. Unlike in ordinary chess, having no move loses
 * even out of check, so a lone minor piece can still win and plays on.
 */
export function ending(board: Board, canMove: boolean): RoundEnd | null {
  if (!canMove) return board.inCheck() ? 'checkmate' : 'no-move';
  if (board.sizes[WHITE] === 1 && board.sizes[BLACK] === 1) return 'bare-kings';
  if (board.occurrences() >= 3) return 'repetition';
  if (board.halfmoves >= FIFTY_MOVES_EACH) return 'fifty-moves';
  return null;
}

export function outcomeOf({ end, winner }: Pick<Round, 'end' | 'winner'>): Outcome | null {
  if (winner === 'xin') return 'won';
  if (end === null || end === 'checkmate' || end === 'no-move' || end === 'dice') return end;
  return 'drawn';
}
