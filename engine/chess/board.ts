import { attacks } from './attacks';
import { castlingRook, RIGHTS_LOST } from './castling';
import { BLACK, colourOf, EMPTY, KING, PAWN, PIECE_CODES, pieceOf, typeOf } from './codes';
import {
  CASTLE,
  DOUBLE_STEP,
  EN_PASSANT,
  fromOf,
  NO_MOVE,
  promotionOf,
  toOf,
  type Move,
} from './move';
import { forward, NO_SQUARE, onBoard, SQUARES } from './squares';
import { CASTLING_KEYS, EN_PASSANT_KEYS, HIGH_KEYS, LOW_KEYS, TURN_KEY } from './zobrist';

/** The most pieces a side may have, king included: its half of the board. */
export const MAX_PIECES = 32;

/** What a board starts from. `parseFen` makes sure that it is sound. */
export interface Position {
  /** Piece codes by square. */
  squares: Uint8Array;
  turn: number;
  /** The `right` bits of `CASTLES`. */
  castling: number;
  enPassant: number;
  halfmoves: number;
  fullmoves: number;
}

// The fields of one ply's entry in the history.
const MOVE = 0;
const CAPTURED = 1;
const CAPTURED_SLOT = 2;
const CASTLING = 3;
const EN_PASSANT_SQUARE = 4;
const HALFMOVES = 5;
const HASH_LOW = 6;
const HASH_HIGH = 7;
const ENTRY = 8;

const INITIAL_PLIES = 256;

/** A position that moves are made on and unmade from, in place. Its fields are for reading only. */
export class Board implements Position {
  readonly squares = new Uint8Array(SQUARES);
  /** The squares of each colour's pieces: `sizes[colour]` from colour × `MAX_PIECES`, king first. */
  readonly pieces = new Uint8Array(2 * MAX_PIECES);
  /** By square: where its piece is in `pieces`. */
  readonly slots = new Uint8Array(SQUARES);
  readonly sizes = new Uint8Array(2);
  /** How many there are of each piece code. */
  readonly counts = new Uint8Array(PIECE_CODES);
  turn: number;
  castling: number;
  /** Set only when the capture is legal, so that equal positions have equal hashes. */
  enPassant = NO_SQUARE;
  halfmoves: number;
  fullmoves: number;
  hashLow = 0;
  hashHigh = 0;
  /** How many moves can be unmade. */
  ply = 0;

  private history = new Int32Array(INITIAL_PLIES * ENTRY);

  constructor(position: Position) {
    this.turn = position.turn;
    this.castling = position.castling;
    this.halfmoves = position.halfmoves;
    this.fullmoves = position.fullmoves;
    for (let square = 0; square < SQUARES; square++) {
      const piece = position.squares[square];
      if (piece === EMPTY) continue;
      const colour = colourOf(piece);
      const index = typeOf(piece) === KING ? 0 : this.sizes[colour];
      this.enlist(piece, square, colour * MAX_PIECES + index);
      this.togglePiece(piece, square);
    }
    this.toggle(CASTLING_KEYS + this.castling);
    if (this.turn === BLACK) this.toggle(TURN_KEY);
    if (position.enPassant !== NO_SQUARE) this.offerEnPassant(position.enPassant);
  }

  king(colour: number): number {
    return this.pieces[colour * MAX_PIECES];
  }

  isAttacked(square: number, by: number): boolean {
    const { squares, pieces } = this;
    const first = by * MAX_PIECES;
    const last = first + this.sizes[by];
    for (let slot = first; slot < last; slot++)
      if (attacks(squares, pieces[slot], square)) return true;
    return false;
  }

  /**
   * Whether the mover has a pawn on `from` that may take en passant on `to`. Two pawns leave one
   * rank at once, which pins do not describe, so the capture is tried out.
   */
  canTakeEnPassant(from: number, to: number): boolean {
    const { squares, turn } = this;
    const pawn = pieceOf(turn, PAWN);
    if (!onBoard(from) || squares[from] !== pawn) return false;
    const victim = to - forward(turn);
    squares[from] = squares[victim] = EMPTY;
    squares[to] = pawn;
    const safe = !this.inCheck();
    squares[to] = EMPTY;
    squares[from] = pawn;
    squares[victim] = pieceOf(turn ^ 1, PAWN);
    return safe;
  }

  inCheck(): boolean {
    return this.isAttacked(this.king(this.turn), this.turn ^ 1);
  }

  /** How often this position has stood, counting now and looking no further back than a null move. */
  occurrences(): number {
    const { history } = this;
    const earliest = Math.max(0, this.ply - this.halfmoves) * ENTRY;
    let count = 1;
    for (let entry = (this.ply - 2) * ENTRY; entry >= earliest; entry -= 2 * ENTRY) {
      if (history[entry + MOVE] === NO_MOVE || history[entry + ENTRY + MOVE] === NO_MOVE) break;
      if (
        history[entry + HASH_LOW] === this.hashLow &&
        history[entry + HASH_HIGH] === this.hashHigh
      )
        count++;
    }
    return count;
  }

  /** Makes a generated move, and returns the piece it captured or `EMPTY`. */
  make(move: Move): number {
    const { squares, turn } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const piece = squares[from];
    const target = move & EN_PASSANT ? to - forward(turn) : to;
    const captured = squares[target];

    const entry = this.remember(move);
    this.history[entry + CAPTURED] = captured;
    if (captured !== EMPTY) this.capture(target, entry);

    this.shift(from, to);
    if (promotionOf(move)) this.transform(to, pieceOf(turn, promotionOf(move)));
    this.togglePiece(piece, from);
    this.togglePiece(squares[to], to);
    if (move & CASTLE) {
      const corner = castlingRook(from, to);
      const crossed = (from + to) >> 1;
      this.shift(corner, crossed);
      this.togglePiece(squares[crossed], corner);
      this.togglePiece(squares[crossed], crossed);
    }

    this.loseRights(RIGHTS_LOST[from] | RIGHTS_LOST[to]);
    this.endTurn();
    if (captured !== EMPTY || typeOf(piece) === PAWN) this.halfmoves = 0;
    if (move & DOUBLE_STEP) this.offerEnPassant((from + to) >> 1);
    return captured;
  }

  /** Takes back the latest move, restoring even the order of `pieces`. */
  unmake(): void {
    const entry = this.recall();
    const { history, turn } = this;
    const move = history[entry + MOVE];
    const from = fromOf(move);
    const to = toOf(move);

    if (move & CASTLE) this.shift((from + to) >> 1, castlingRook(from, to));
    if (promotionOf(move)) this.transform(to, pieceOf(turn, PAWN));
    this.shift(to, from);
    if (history[entry + CAPTURED] !== EMPTY) {
      const target = move & EN_PASSANT ? to - forward(turn) : to;
      this.enlist(history[entry + CAPTURED], target, history[entry + CAPTURED_SLOT]);
    }
  }

  /** Gives up the turn, as a quiet move. The side to move must not be in check. */
  makeNull(): void {
    this.remember(NO_MOVE);
    this.endTurn();
  }

  unmakeNull(): void {
    this.recall();
  }

  /** Spends the turn removing the enemy piece on `target`, with nothing moving. */
  makeStrike(target: number): void {
    const entry = this.remember(NO_MOVE);
    this.history[entry + CAPTURED] = this.squares[target];
    this.capture(target, entry);
    this.loseRights(RIGHTS_LOST[target]);
    this.endTurn();
    this.halfmoves = 0;
  }

  unmakeStrike(target: number): void {
    const entry = this.recall();
    this.enlist(this.history[entry + CAPTURED], target, this.history[entry + CAPTURED_SLOT]);
  }

  private capture(target: number, entry: number): void {
    this.history[entry + CAPTURED_SLOT] = this.slots[target];
    this.togglePiece(this.squares[target], target);
    this.discharge(target);
  }

  private loseRights(rights: number): void {
    if (!(this.castling & rights)) return;
    this.toggle(CASTLING_KEYS + this.castling);
    this.castling &= ~rights;
    this.toggle(CASTLING_KEYS + this.castling);
  }

  /** Saves what a move cannot be undone without, and returns where. */
  private remember(move: Move): number {
    const entry = this.ply++ * ENTRY;
    if (entry === this.history.length) {
      const longer = new Int32Array(2 * entry);
      longer.set(this.history);
      this.history = longer;
    }
    const { history } = this;
    history[entry + MOVE] = move;
    history[entry + CASTLING] = this.castling;
    history[entry + EN_PASSANT_SQUARE] = this.enPassant;
    history[entry + HALFMOVES] = this.halfmoves;
    history[entry + HASH_LOW] = this.hashLow;
    history[entry + HASH_HIGH] = this.hashHigh;
    return entry;
  }

  /** Restores all but the pieces from the latest entry, and returns where that is. */
  private recall(): number {
    const { history } = this;
    const entry = --this.ply * ENTRY;
    this.turn ^= 1;
    if (this.turn === BLACK) this.fullmoves--;
    this.castling = history[entry + CASTLING];
    this.enPassant = history[entry + EN_PASSANT_SQUARE];
    this.halfmoves = history[entry + HALFMOVES];
    this.hashLow = history[entry + HASH_LOW];
    this.hashHigh = history[entry + HASH_HIGH];
    return entry;
  }

  private endTurn(): void {
    if (this.enPassant !== NO_SQUARE) this.toggle(EN_PASSANT_KEYS + this.enPassant);
    this.enPassant = NO_SQUARE;
    this.halfmoves++;
    if (this.turn === BLACK) this.fullmoves++;
    this.turn ^= 1;
    this.toggle(TURN_KEY);
  }

  private offerEnPassant(square: number): void {
    const victim = square - forward(this.turn);
    if (this.canTakeEnPassant(victim - 1, square) || this.canTakeEnPassant(victim + 1, square)) {
      this.enPassant = square;
      this.toggle(EN_PASSANT_KEYS + square);
    }
  }

  private shift(from: number, to: number): void {
    this.squares[to] = this.squares[from];
    this.squares[from] = EMPTY;
    this.assign(this.slots[from], to);
  }

  private transform(square: number, piece: number): void {
    this.counts[this.squares[square]]--;
    this.counts[piece]++;
    this.squares[square] = piece;
  }

  /** Adds a piece in `slot`, whose holder goes to the end of the list: the reverse of `discharge`. */
  private enlist(piece: number, square: number, slot: number): void {
    const colour = colourOf(piece);
    const end = colour * MAX_PIECES + this.sizes[colour]++;
    if (slot !== end) this.assign(end, this.pieces[slot]);
    this.assign(slot, square);
    this.squares[square] = piece;
    this.counts[piece]++;
  }

  /** Removes a piece, and fills its slot from the end of the list. */
  private discharge(square: number): void {
    const piece = this.squares[square];
    const colour = colourOf(piece);
    this.assign(this.slots[square], this.pieces[colour * MAX_PIECES + --this.sizes[colour]]);
    this.squares[square] = EMPTY;
    this.counts[piece]--;
  }

  private assign(slot: number, square: number): void {
    this.pieces[slot] = square;
    this.slots[square] = slot;
  }

  private togglePiece(piece: number, square: number): void {
    this.toggle(piece * SQUARES + square);
  }

  private toggle(key: number): void {
    this.hashLow ^= LOW_KEYS[key];
    this.hashHigh ^= HIGH_KEYS[key];
  }
}
