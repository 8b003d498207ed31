import { MAX_PIECES, type Board } from '../../chess/board';
import {
  BISHOP,
  colourOf,
  EMPTY,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  typeOf,
} from '../../chess/codes';
import { fileOf, KING_STEPS, KNIGHT_STEPS, onBoard } from '../../chess/squares';
import { advance, distance } from '../../chess/geometry';
import { exposure, isGuardedByPawn, pawnsOn, pawnStructure } from './pawns';
import { taper } from './taper';

/** By type: how many squares a piece usually reaches, and what each one more is worth. */
const USUAL_REACH = new Uint8Array([0, 0, 4, 6, 6, 12]);
const PER_SQUARE = new Uint8Array([0, 0, 5, 5, 3, 2]);
/** By type: how much an attack beside the enemy king counts. */
const MENACE = new Uint8Array([0, 0, 5, 4, 5, 7]);
const MAX_MENACE = 450;

/** Pawn structure, mobility, threats and king safety for one colour. Pawns must be surveyed. */
export function activity(board: Board, colour: number, phase: number): number {
  const { squares, pieces, counts } = board;
  const enemy = colour ^ 1;
  const king = board.king(enemy);
  const first = colour * MAX_PIECES;
  const last = first + board.sizes[colour];
  let score = counts[pieceOf(colour, BISHOP)] >= 2 ? taper(28, 50, phase) : 0;
  let menace = 0;
  let attackers = 0;

  for (let slot = first + 1; slot < last; slot++) {
    const from = pieces[slot];
    const type = typeOf(squares[from]);
    if (type === PAWN) {
      score += pawnStructure(board, colour, from, phase);
      continue;
    }
    let reach = 0;
    let hits = 0;
    const directions = type === ROOK ? 4 : 8;
    for (let i = type === BISHOP ? 4 : 0; i < directions; i++) {
      const step = type === KNIGHT ? KNIGHT_STEPS[i] : KING_STEPS[i];
      for (let to = from + step; onBoard(to); to += step) {
        const piece = squares[to];
        if (distance(to, king) <= 1) hits++;
        if (piece !== EMPTY) {
          if (colourOf(piece) === colour) break;
          reach++;
          if (typeOf(piece) >= ROOK && typeOf(piece) > type) score += 22;
          break;
        }
        if (type !== KNIGHT || !isGuardedByPawn(to, enemy)) reach++;
        if (type === KNIGHT) break;
      }
    }
    score += (reach - USUAL_REACH[type]) * PER_SQUARE[type] + post(colour, type, from, phase);
    if (hits > 0) {
      attackers++;
      menace += MENACE[type] + 2 * hits;
    }
  }

  const danger = attackers < 2 ? menace : Math.min(MAX_MENACE, (menace * menace) >> 3);
  const pressure = danger + exposure(board, enemy);
  return score + taper(counts[pieceOf(colour, QUEEN)] > 0 ? pressure : pressure >> 2, 0, phase);
}

/** What the pawns make of the square an officer stands on: an open file, an outpost or a threat. */
function post(colour: number, type: number, square: number, phase: number): number {
  const file = fileOf(square);
  if (isGuardedByPawn(square, colour ^ 1)) return -40;
  if (type === ROOK && pawnsOn(colour, file) === 0)
    return pawnsOn(colour ^ 1, file) === 0 ? taper(30, 8, phase) : 12;
  return type === KNIGHT && advance(colour, square) >= 3 && isGuardedByPawn(square, colour)
    ? 14
    : 0;
}
