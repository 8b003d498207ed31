import { ATTACKERS, DIFFERENCES, isClear, SAME_SQUARE, STEPS } from './attacks';
import { MAX_PIECES, type Board } from './board';
import { colourOf, EMPTY, PIECE_CODES } from './codes';
import { KING_STEPS, onBoard } from './squares';

/** Where a king may go, each with a bit in a mask: his eight steps, then the two of castling. */
export const KING_TARGETS = new Int8Array([...KING_STEPS, 2, -2]);
const KING_HIMSELF = 1 << KING_TARGETS.length;

/** By piece, then by the king's square less the piece's: what it attacks on an empty board. */
const AIMS = new Uint16Array(PIECE_CODES * DIFFERENCES);
for (let piece = 0; piece < PIECE_CODES; piece++) {
  for (let difference = 0; difference < DIFFERENCES; difference++) {
    [...KING_TARGETS, 0].forEach((step, bit) => {
      if (ATTACKERS[difference + step] & (1 << piece))
        AIMS[piece * DIFFERENCES + difference] |= 1 << bit;
    });
  }
}

/** The checks, pins and guarded squares around one king. An instance is reused, to save allocating. */
export class Threats {
  checks = 0;
  /** In single check, the square it comes from. */
  checker = 0;
  /** A bit for each slot of the king's side whose piece is pinned. */
  pinned = 0;
  /** Those of the `KING_TARGETS` asked about that no enemy attacks. */
  safe = 0;

  /** One pass over the enemy's pieces finds everything, and dismisses most by a single look-up. */
  scan(board: Board, colour: number, targets: number): void {
    const { squares, pieces } = board;
    const king = board.king(colour);
    const first = (colour ^ 1) * MAX_PIECES;
    const last = first + board.sizes[colour ^ 1];
    const lifted = squares[king];
    // Lifted, so that he does not shelter the square behind him from a slider.
    squares[king] = EMPTY;
    this.checks = this.pinned = 0;
    for (let slot = first; slot < last; slot++) {
      const from = pieces[slot];
      const aims = AIMS[squares[from] * DIFFERENCES + SAME_SQUARE + king - from];
      if (aims === 0) continue;
      if (aims & KING_HIMSELF) this.follow(board, from, king, colour);
      for (let left = aims & targets; left !== 0; left &= left - 1) {
        const bit = left & -left;
        if (isClear(squares, from, king + KING_TARGETS[31 - Math.clz32(bit)])) targets ^= bit;
      }
    }
    squares[king] = lifted;
    this.safe = targets;
  }

  private follow(board: Board, from: number, king: number, colour: number): void {
    const { squares } = board;
    const step = STEPS[SAME_SQUARE + king - from];
    let square = from + step;
    while (square !== king && squares[square] === EMPTY) square += step;
    if (square === king) {
      this.checks++;
      this.checker = from;
    } else if (colourOf(squares[square]) === colour && isClear(squares, square, king)) {
      this.pinned |= 1 << board.slots[square];
    }
  }
}

/** The steps of `KING_TARGETS` that lead to an enemy piece or, if `quiet`, to an empty square. */
export function openSteps(board: Board, colour: number, quiet: boolean): number {
  const { squares } = board;
  const king = board.king(colour);
  let open = 0;
  for (let i = 0; i < 8; i++) {
    const to = king + KING_TARGETS[i];
    if (!onBoard(to)) continue;
    if (squares[to] === EMPTY ? quiet : colourOf(squares[to]) !== colour) open |= 1 << i;
  }
  return open;
}
