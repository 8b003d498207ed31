/** How the enemy stands around a king. Move generation and evaluation both ask, and share one look. */
import { ATTACKERS, DIFFERENCES, SAME_SQUARE } from './attacks';
import { MAX_PIECES, type Board } from './board';
import { BISHOP, KING, PAWN, PIECE_CODES, QUEEN, typeOf } from './codes';
import { distance } from './geometry';
import { bitOf, halfOf, noneBetween } from './bitboards';
import { fileOf, KING_STEPS, onBoard, rankOf, SQUARES } from './squares';

// Where the fields of an aim begin. Below them are the steps that it guards whatever is between.
const UNLESS_BLOCKED = 8;
const TROPISM = 16;

/** By piece, then by the king's square less the piece's: how it bears on him. */
const AIMS = new Int32Array(PIECE_CODES * DIFFERENCES);
for (let piece = 0; piece < PIECE_CODES; piece++) {
  const type = typeOf(piece);
  const shift = type >= BISHOP && type <= QUEEN ? UNLESS_BLOCKED : 0;
  for (let index = 0; index < DIFFERENCES; index++) {
    const tropism = 7 - Math.max(2, distance(SAME_SQUARE, index));
    let aim = type === PAWN || type === KING ? 0 : tropism << TROPISM;
    for (let i = 0; i < 8; i++)
      if (ATTACKERS[index + KING_STEPS[i]] & (1 << piece)) aim |= 1 << (shift + i);
    AIMS[piece * DIFFERENCES + index] = aim;
  }
}

/** How `piece` on `from` bears on a king. */
export const aimOf = (piece: number, from: number, king: number): number =>
  AIMS[piece * DIFFERENCES + SAME_SQUARE + king - from];

/** The steps that an aim would guard on an empty board. */
export const stepsOf = (aim: number): number => (aim | (aim >> UNLESS_BLOCKED)) & 255;

export const tropismOf = (aim: number): number => aim >> TROPISM;

/** By square: the steps that stay on the board. */
const ON_BOARD = Uint8Array.from({ length: SQUARES }, (_, square) =>
  KING_STEPS.reduce((steps, step, i) => steps | (Number(onBoard(square + step)) << i), 0),
);

/** By the nine squares around a king, three bits a rank from the lowest: the steps that reach them. */
const STEPS_TO = Uint8Array.from({ length: 1 << 9 }, (_, block) =>
  KING_STEPS.reduce((steps, step, i) => {
    const place = step + 0x11;
    return steps | (((block >> (3 * rankOf(place) + fileOf(place))) & 1) << i);
  }, 0),
);

/** The steps by which a king would reach a square of the set. Those off the board mean nothing. */
export const stepsOnto = (king: number, near: number, far: number): number => {
  const rank = rankOf(king);
  // The three ranks around him, in the lowest 24 bits.
  let ranks = rank === 0 ? near << 8 : rank < 5 ? near >>> (8 * rank - 8) : far >>> (8 * rank - 40);
  if (rank === 3 || rank === 4) ranks |= far << (40 - 8 * rank);
  ranks = (ranks << 1) >> fileOf(king);
  return STEPS_TO[(ranks & 0o7) | ((ranks >> 5) & 0o70) | ((ranks >> 10) & 0o700)];
};

class KingZone {
  /** A bit for each of the `KING_STEPS` that he may take. */
  escapes = 0;
  /** Summed over the enemy's officers: from 0 across the board to 5 within two steps of him. */
  tropism = 0;

  private hashLow = 0;
  private hashHigh = 0;
  private colour = -1;

  /** Describes the king of `colour`, until the next call. */
  of(board: Board, colour: number): this {
    const { hashLow, hashHigh } = board;
    if (hashLow !== this.hashLow || hashHigh !== this.hashHigh || colour !== this.colour) {
      this.hashLow = hashLow;
      this.hashHigh = hashHigh;
      this.colour = colour;
      this.survey(board, colour);
    }
    return this;
  }

  private survey(board: Board, colour: number): void {
    const { squares, pieces, occupied } = board;
    const king = board.king(colour);
    const enemy = colour ^ 1;
    const first = enemy * MAX_PIECES;
    const last = first + board.sizes[enemy];
    // He is lifted, so that he does not shelter the square behind him.
    const lifted = bitOf(king);
    const near = (occupied[0] | occupied[2]) ^ (lifted & (halfOf(king) - 1));
    const far = (occupied[1] | occupied[3]) ^ (lifted & (0 - halfOf(king)));

    let escapes = ON_BOARD[king] & ~stepsOnto(king, occupied[2 * colour], occupied[2 * colour + 1]);
    let tropism = 0;
    let guarded = 0;
    // A bit for each slider that aims at a step. Noting them takes no branch, and most then prove idle.
    let sliders = 0;
    for (let slot = first; slot < last; slot++) {
      const from = pieces[slot];
      const aim = aimOf(squares[from], from, king);
      tropism += tropismOf(aim);
      guarded |= aim;
      sliders |= ((0 - (aim & (255 << UNLESS_BLOCKED))) >>> 31) << (slot - first);
    }
    escapes &= ~guarded;
    for (; sliders !== 0 && escapes !== 0; sliders &= sliders - 1) {
      const from = pieces[first + lowestBit(sliders)];
      const aim = aimOf(squares[from], from, king);
      for (let left = (aim >> UNLESS_BLOCKED) & escapes; left !== 0; left &= left - 1) {
        const i = lowestBit(left);
        escapes ^= +noneBetween(from, king + KING_STEPS[i], near, far) << i;
      }
    }
    this.escapes = escapes;
    this.tropism = tropism;
  }
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const kingZone = new KingZone();
