import type { Board } from '../../chess/board';
import { BLACK, PAWN, typeOf, WHITE } from '../../chess/codes';
import { weighPieces } from './evaluate';
import { advance, centrality } from '../../chess/geometry';
import { material } from './material';
import { mopUp } from './mop-up';
import { phaseOf } from './taper';

/**
 * How well an outnumbered Xin stands to gain more in this round, apart from the material itself.
 * Pieces in the middle find more to take, and a king who lasts longer meets more lapses.
 */
export function prospects(board: Board, careful: boolean): number {
  const { squares, pieces, sizes } = board;
  const hunters = board.officers[BLACK];
  const lead = material(board, WHITE) - material(board, BLACK);
  let score = weighPieces(board, phaseOf(board.officers[WHITE] + hunters), careful) - lead;
  for (let slot = 0; slot < sizes[WHITE]; slot++) {
    const square = pieces[slot];
    const rank = advance(WHITE, square);
    score += typeOf(squares[square]) === PAWN ? 2 * rank * rank : 9 * centrality(square);
  }
  // An even exchange leaves next round's army as it was, and one hunter fewer in this.
  return score - (mopUp(board, BLACK) >> 1) - (hunters >> 4);
}
