import type { Board } from '../../chess/board';
import { WHITE } from '../../chess/codes';
import type { Move } from '../../chess/move';
import { evaluate } from '../evaluation/evaluate';
import type { Evaluation } from '../fitted/evaluation';
import { WIN } from './scores';

/** What a search is told about the game it plays. Scores are for the side to move. */
export interface Knowledge {
  /** Tells apart, in the transposition table, positions that the board alone does not. */
  readonly salt: number;
  /** Null where pieces always do as they are told. */
  readonly refusals: Refusals | null;
  evaluate(board: Board, careful: boolean): number;
  /** The same for the deep search, whose `fitted` evaluation is following the board. */
  evaluateFitted(board: Board, fitted: Evaluation): number;
  /**
   * Whether `Ceiling` holds for the mover: by the rough evaluation, a quiet move gains nothing but
   * its piece's better square and progress against the enemy king.
   */
  hasCeiling?(board: Board): boolean;
  /** The score of having no legal move, `ply` plies from now. */
  noMove(board: Board, ply: number): number;
  draw(board: Board): number;
  /** Plays one of the choices open now, which need not be a move of chess. */
  make(board: Board, choice: Move): void;
  unmake(board: Board, choice: Move): void;
}

export interface Refusals {
  /** Whether the move is known to be refused, `ply` plies from now. */
  isFrozen(move: Move, ply: number): boolean;
  /** Whether the move will depend on a roll. */
  mayRefuse(board: Board, move: Move): boolean;
}

/** Turns a score in White's view into one for the side to move. */
export const forSideToMove = (board: Board, score: number): number => {
  // Negating would turn 0 into -0, which is not a small integer to V8, nor 0 to `Object.is`.
  return board.turn === WHITE ? score : 0 - score;
};

/**
 * Ordinary chess, on which the knowledge of both games builds. V8 inlines a class's methods into
 * the search, as it cannot closures made for each decision.
 */
export class ChessKnowledge implements Knowledge {
  salt = 0;
  refusals: Refusals | null = null;

  /** `drawn` is what a draw is worth to White. */
  constructor(private readonly drawn = 0) {}

  evaluate(board: Board, careful: boolean): number {
    return forSideToMove(board, evaluate(board, careful));
  }

  evaluateFitted(board: Board, fitted: Evaluation): number {
    return forSideToMove(board, fitted.score(board));
  }

  noMove(board: Board, ply: number): number {
    return board.inCheck() ? ply - WIN : 0;
  }

  draw(board: Board): number {
    return forSideToMove(board, this.drawn);
  }

  make(board: Board, choice: Move): void {
    board.make(choice);
  }

  unmake(board: Board): void {
    board.unmake();
  }
}

export const CHESS: Knowledge = new ChessKnowledge();
