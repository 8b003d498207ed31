import { MAX_PIECES, type Board } from '../../chess/board';
import { PAWN, typeOf } from '../../chess/codes';
import { openSteps, Threats } from '../../chess/threats';
import { centrality, distance } from './geometry';

const threats = new Threats();

/**
 * Progress by `hunter` against a king with next to nothing: drive him to a corner, close in, and
 * take his squares away. It leads to a finish that is too far off for the search to see.
 */
export function mopUp(board: Board, hunter: number): number {
  const { squares, pieces } = board;
  const quarry = hunter ^ 1;
  const king = board.king(quarry);
  let score = 22 * (6 - centrality(king)) + 14 * (7 - distance(board.king(hunter), king));

  const first = hunter * MAX_PIECES;
  for (let slot = first + 1; slot < first + board.sizes[hunter]; slot++) {
    if (typeOf(squares[pieces[slot]]) !== PAWN)
      score += 5 * (7 - Math.max(2, distance(pieces[slot], king)));
  }

  threats.scan(board, quarry, openSteps(board, quarry, true));
  score += 8 * 14;
  for (let left = threats.safe; left !== 0; left &= left - 1) score -= 14;
  return score;
}
