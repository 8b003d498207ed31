import type { Board } from '../../chess/board';
import { BISHOP, BLACK, KNIGHT, PAWN, pieceOf, ROOK, WHITE } from '../../chess/codes';
import { VALUES } from '../../chess/values';
import { activity } from './activity';
import { mopUp } from './mop-up';
import { surveyPawns } from './pawns';
import { phaseOf, taper } from './taper';

const TEMPO = 10;
/** In plies without a capture or a pawn's move. */
export const FADES_AFTER = 20;
/** A lead beyond this counts an eighth, so that thirty queens still score less than a win. */
const OVERWHELMING = 5000;

/** The position in centipawns, in White's view. */
export function evaluate(board: Board, careful: boolean): number {
  const white = board.officers[WHITE];
  const black = board.officers[BLACK];
  let score = weighPieces(board, phaseOf(white + black), careful);
  if (isHunting(white, black)) score += mopUp(board, WHITE);
  else if (isHunting(black, white)) score -= mopUp(board, BLACK);

  const leader = score > 0 ? WHITE : BLACK;
  if (cannotWin(board, leader, leader === WHITE ? white - black : black - white))
    return (score / 8) | 0;
  // Fading as the fifty moves run out makes the leader look for progress.
  if (board.halfmoves > FADES_AFTER)
    score = ((score * (276 - Math.min(100, board.halfmoves))) / 256) | 0;
  return restrain(score);
}

/** The pieces and how they stand, in White's view, with no thought of how the game may end. */
export const weighPieces = (board: Board, phase: number, careful: boolean): number => {
  const score = taper(board.early, board.late, phase) + (board.turn === WHITE ? TEMPO : -TEMPO);
  if (!careful) return score;
  surveyPawns(board);
  return score + activity(board, WHITE, phase) - activity(board, BLACK, phase);
};

export const restrain = (score: number): number => {
  if (score > OVERWHELMING) return OVERWHELMING + ((score - OVERWHELMING) >> 3);
  return score < -OVERWHELMING ? -restrain(-score) : score;
};

export const isHunting = (hunter: number, quarry: number): boolean =>
  quarry <= VALUES[ROOK] && hunter - quarry > VALUES[BISHOP];

/** Without pawns, a minor piece more is seldom enough, nor are two knights alone. */
export const cannotWin = ({ counts, sizes }: Board, leader: number, lead: number): boolean => {
  if (counts[pieceOf(leader, PAWN)] > 0 || sizes[leader] > 4) return false;
  return lead <= VALUES[BISHOP] || counts[pieceOf(leader, KNIGHT)] === sizes[leader] - 1;
};
