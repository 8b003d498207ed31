import type { Board } from '../../chess/board';
import { typeOf } from '../../chess/codes';
import { fromOf, toOf, type Move } from '../../chess/move';
import { indexOf } from '../../chess/square-sets';

/** No one record goes beyond this, either way. */
const LIMIT = 8192;
/** A type of piece and a target. Type 0 stands for no move. */
const ARRIVALS = 7 * 64;
const CORRECTIONS = 1 << 12;
/** Corrections are kept in parts of a centipawn. */
const GRAIN = 128;

export const arrivalOf = ({ squares }: Board, move: Move): number =>
  (typeOf(squares[fromOf(move)]) << 6) | indexOf(toOf(move));

const pathOf = (turn: number, move: Move): number =>
  (turn << 12) | (indexOf(fromOf(move)) << 6) | indexOf(toOf(move));

/** How moves have fared so far in a search, and how far the evaluation has been out. */
export class History {
  /** Quiet moves, by the row that `rowAfter` gives and their arrival. */
  readonly sequels = new Int16Array(4 * ARRIVALS * ARRIVALS);
  private readonly quiets = new Int16Array(2 << 12);
  private readonly captures = new Int16Array(2 * 8 * ARRIVALS);
  private readonly corrections = new Int16Array(2 * 3 * CORRECTIONS);

  clear(): void {
    for (const table of [this.sequels, this.quiets, this.captures, this.corrections]) table.fill(0);
  }

  /** The row of `sequels` for the moves of `turn` that come one or two `plies` after `arrival`. */
  rowAfter(arrival: number, plies: number, turn: number): number {
    return (4 * arrival + 2 * (plies - 1) + turn) * ARRIVALS;
  }

  ofQuiet(board: Board, move: Move, answer: number, sequel: number): number {
    const arrival = arrivalOf(board, move);
    const { sequels } = this;
    return (
      this.quiets[pathOf(board.turn, move)] + sequels[answer + arrival] + sequels[sequel + arrival]
    );
  }

  ofCapture(board: Board, move: Move): number {
    return this.captures[captureOf(board, move)];
  }

  creditQuiet(board: Board, move: Move, answer: number, sequel: number, credit: number): void {
    const arrival = arrivalOf(board, move);
    nudge(this.quiets, pathOf(board.turn, move), credit);
    nudge(this.sequels, answer + arrival, credit);
    nudge(this.sequels, sequel + arrival, credit);
  }

  creditCapture(board: Board, move: Move, credit: number): void {
    nudge(this.captures, captureOf(board, move), credit);
  }

  /** In centipawns: by how much searches have beaten the evaluation in positions with these `keys`. */
  correction(turn: number, keys: Int32Array): number {
    const { corrections } = this;
    const sum =
      corrections[placeOf(turn, keys, 0)] +
      corrections[placeOf(turn, keys, 1)] +
      corrections[placeOf(turn, keys, 2)];
    return (sum / GRAIN) | 0;
  }

  correct(turn: number, keys: Int32Array, error: number, depth: number): void {
    const credit = Math.max(-LIMIT >> 2, Math.min(LIMIT >> 2, 2 * error * depth));
    for (let key = 0; key < 3; key++) nudge(this.corrections, placeOf(turn, keys, key), credit);
  }
}

const placeOf = (turn: number, keys: Int32Array, key: number): number =>
  2 * (key * CORRECTIONS + (keys[key] & (CORRECTIONS - 1))) + turn;

function captureOf(board: Board, move: Move): number {
  return 16 * arrivalOf(board, move) + 8 * board.turn + typeOf(board.squares[toOf(move)]);
}

/** The nearer a record is to the limit, the less it moves that way. */
function nudge(table: Int16Array, index: number, credit: number): void {
  table[index] += credit - (Math.imul(table[index], Math.abs(credit)) >> 13);
}
