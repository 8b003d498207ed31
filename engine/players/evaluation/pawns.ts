import { MAX_PIECES, type Board } from '../../chess/board';
import { BLACK, EMPTY, PAWN, typeOf, WHITE } from '../../chess/codes';
import { fileOf, forward, rankOf } from '../../chess/squares';
import { advance, distance } from '../../chess/geometry';
import { taper } from './taper';

/** A spare file at each side saves testing for the edge. */
const FILES = 10;
/** By colour and file: a bit for each rank that holds a pawn. */
const ranks = new Uint8Array(2 * FILES);

/** By rank from the pawn's own side. */
const PASSED = new Uint8Array([0, 4, 8, 18, 38, 68, 110, 0]);
const LINKED = new Uint8Array([0, 2, 6, 8, 14, 28, 45, 0]);
/** By how far ahead of the king the nearest pawn on a file stands; the last is for none. */
const EXPOSURE = new Uint8Array([6, 0, 9, 19, 28]);

/** Notes where the pawns are. The other functions here describe the board last surveyed. */
export function surveyPawns({ squares, pieces, sizes }: Board): void {
  for (let i = 0; i < 2 * FILES; i++) ranks[i] = 0;
  for (let colour = WHITE; colour <= BLACK; colour++) {
    const first = colour * MAX_PIECES;
    for (let slot = first + 1; slot < first + sizes[colour]; slot++) {
      const square = pieces[slot];
      if (typeOf(squares[square]) === PAWN)
        ranks[colour * FILES + fileOf(square) + 1] |= 1 << rankOf(square);
    }
  }
}

/** A bit for each rank of `file`, which may be just off the board, that holds a pawn of `colour`. */
export function pawnsOn(colour: number, file: number): number {
  return ranks[colour * FILES + file + 1];
}

export function isGuardedByPawn(square: number, colour: number): boolean {
  const file = fileOf(square);
  const beside = pawnsOn(colour, file - 1) | pawnsOn(colour, file + 1);
  return ((colour === WHITE ? beside << 1 : beside >> 1) & (1 << rankOf(square))) !== 0;
}

/** What its neighbours, and a clear road to promotion, add to the pawn on `square`. */
export function pawnStructure(board: Board, colour: number, square: number, phase: number): number {
  const file = fileOf(square);
  const rank = rankOf(square);
  const progress = advance(colour, square);
  const ahead = colour === WHITE ? 0xfe << rank : (1 << rank) - 1;
  const beside = pawnsOn(colour, file - 1) | pawnsOn(colour, file + 1);
  let score = 0;
  if (beside === 0) score -= 11;
  else if (beside & (1 << rank) || isGuardedByPawn(square, colour)) score += LINKED[progress];
  else if ((beside & ~ahead) === 0) score -= 6;
  if (pawnsOn(colour, file) & ahead) return score - taper(8, 20, phase);

  const enemy = colour ^ 1;
  if ((pawnsOn(enemy, file - 1) | pawnsOn(enemy, file) | pawnsOn(enemy, file + 1)) & ahead)
    return score;
  const next = square + forward(colour);
  const escort = 2 * distance(board.king(enemy), next) - distance(board.king(colour), next) - 3;
  const prize = board.squares[next] === EMPTY ? PASSED[progress] : (PASSED[progress] * 5) >> 3;
  return score + taper(prize >> 1, prize + ((escort * PASSED[progress]) >> 3), phase);
}

/** How badly the pawns on his own file and those beside it shelter `colour`'s king. */
export function exposure(board: Board, colour: number): number {
  const king = board.king(colour);
  const middle = Math.max(1, Math.min(6, fileOf(king)));
  const last = EXPOSURE.length - 1;
  let total = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const pawns = pawnsOn(colour, file);
    let gap = 0;
    while (gap < last && !(pawns & (1 << (rankOf(king) + (colour === WHITE ? gap : -gap))))) gap++;
    total += EXPOSURE[gap];
  }
  return total;
}
