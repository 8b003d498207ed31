import { MAX_PIECES, type Board } from '../chess/board';
import { castlingRook } from '../chess/castling';
import { BLACK, EMPTY, typeOf, WHITE } from '../chess/codes';
import { advance } from '../chess/geometry';
import { CASTLE, fromOf, moveOf, toOf, type Move } from '../chess/move';
import { NO_SQUARE, onBoard, SQUARES } from '../chess/squares';
import type { Evaluation } from '../players/fitted/evaluation';
import { CHESS, forSideToMove, type Knowledge, type Refusals } from '../players/search/knowledge';
import type { Deed } from './actions';
import type { BartlebyGame } from './game';
import { influences } from './influence';

/** Flags, above those of a move, for the other ways to spend a turn. */
const STEP = 1 << 20;
const STRIKE = 1 << 21;
const PASS = 1 << 22;

/** By type: what it costs to have a piece that refuses half the time. */
const HINDRANCE = new Uint8Array([0, 4, 16, 16, 12, 30, 20]);

/**
 * What each rank is worth that a Bartleby has gone towards the enemy's camp. Only one who is worth
 * more than a move of chess sets out, since no search sees as far as his arrival.
 */
export const STRIDES = { idle: 4, marching: 80 };

/** An action as one number, for the search. */
export function choiceOf(action: Deed): Move {
  switch (action.kind) {
    case 'move':
      return action.move;
    case 'step':
      return moveOf(0, action.to) | STEP;
    case 'strike':
      return moveOf(action.from, action.to) | STRIKE;
    case 'pass':
      return PASS;
  }
}

/** Plays every kind of action, but judges the position as ordinary chess. */
export const HEEDLESS: Knowledge = {
  salt: 0,
  refusals: null,
  evaluate: (board, careful) => CHESS.evaluate(board, careful),
  evaluateFitted: (board, fitted) => CHESS.evaluateFitted(board, fitted),
  noMove: (board, ply) => CHESS.noMove(board, ply),
  draw: (board) => CHESS.draw(board),
  make(board, choice) {
    if (choice & STRIKE) board.makeStrike(toOf(choice));
    else if (choice & (STEP | PASS)) board.makeNull();
    else board.make(choice);
  },
  unmake(board, choice) {
    if (choice & STRIKE) board.unmakeStrike(toOf(choice));
    else if (choice & (STEP | PASS)) board.unmakeNull();
    else board.unmake();
  },
};

/** What the pieces of `colour` lose by standing where `influenced` is set. */
export function hindrance(board: Board, colour: number, influenced: Uint8Array): number {
  const { squares, pieces } = board;
  const first = colour * MAX_PIECES;
  let cost = 0;
  for (let slot = first; slot < first + board.sizes[colour]; slot++)
    cost += influenced[pieces[slot]] * HINDRANCE[typeOf(squares[pieces[slot]])];
  return cost;
}

const ALL = Array.from({ length: SQUARES }, (_, square) => square);
/** By a Bartleby's square: those that he influences. */
const SWAY = ALL.map((from) => ALL.filter((to) => onBoard(to) && influences(from, to)));

/** By square: 1 under the influence of any of these Bartlebys. */
export function influenceOf(bartlebys: number[]): Uint8Array {
  const influenced = new Uint8Array(SQUARES);
  for (const bartleby of bartlebys) {
    if (bartleby !== NO_SQUARE) for (const square of SWAY[bartleby]) influenced[square] = 1;
  }
  return influenced;
}

/**
 * Knows the odds of a refusal, and never a roll. The mover's Bartleby may step now; beyond that,
 * both are supposed to stand still.
 */
export class BartlebyKnowledge implements Knowledge, Refusals {
  salt = 0;
  readonly refusals: Refusals | null;
  readonly noMove = HEEDLESS.noMove;
  readonly draw = HEEDLESS.draw;

  private readonly mover: number;
  private readonly frozen: ReadonlySet<number>;
  /** The influence with the mover's Bartleby on each square tried so far. */
  private readonly maps = new Map<number, Uint8Array>();
  private influenced: Uint8Array = new Uint8Array(SQUARES);
  /** What the mover's Bartleby has gained by advancing, in White's view. */
  private march = 0;

  constructor(
    private readonly game: BartlebyGame,
    private readonly stride = STRIDES.idle,
  ) {
    this.mover = game.board.turn;
    this.frozen = game.frozen[this.mover ^ 1];
    const anyone = game.bartlebys.some((square) => square !== NO_SQUARE);
    this.refusals = anyone || this.frozen.size > 0 ? this : null;
  }

  evaluate(board: Board, careful: boolean): number {
    return CHESS.evaluate(board, careful) + this.sway(board);
  }

  evaluateFitted(board: Board, fitted: Evaluation): number {
    return CHESS.evaluateFitted(board, fitted) + this.sway(board);
  }

  make(board: Board, choice: Move): void {
    this.stand(choice & STEP ? toOf(choice) : this.game.bartlebys[this.mover]);
    HEEDLESS.make(board, choice);
  }

  unmake(board: Board, choice: Move): void {
    HEEDLESS.unmake(board, choice);
  }

  isFrozen(move: Move, ply: number): boolean {
    return ply === 1 && this.frozen.has(fromOf(move));
  }

  mayRefuse(board: Board, move: Move): boolean {
    const from = fromOf(move);
    const to = toOf(move);
    // A piece that will not go and capture can strike from where it is.
    if (this.game.options.strikeInPlace && board.squares[to] !== EMPTY) return false;
    const { influenced } = this;
    return (
      influenced[from] === 1 || ((move & CASTLE) !== 0 && influenced[castlingRook(from, to)] === 1)
    );
  }

  /** What the Bartlebys are worth to the side to move. */
  private sway(board: Board): number {
    const { influenced } = this;
    const burden = hindrance(board, BLACK, influenced) - hindrance(board, WHITE, influenced);
    return forSideToMove(board, burden + this.march);
  }

  private stand(square: number): void {
    const { mover, maps } = this;
    this.influenced = maps.get(square) ?? influenceOf([square, this.game.bartlebys[mover ^ 1]]);
    maps.set(square, this.influenced);
    this.salt = square;
    // A free step is not the search's to choose, and a lead that no move changes would only shift what a draw is worth.
    const fixed = square === NO_SQUARE || this.game.options.step === 'free';
    const march = fixed ? 0 : this.stride * Math.min(5, advance(mover, square));
    this.march = mover === WHITE ? march : 0 - march;
  }
}
