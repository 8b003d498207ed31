import type { Board } from '../../chess/board';
import { EMPTY, PIECE_CODES, QUEEN, typeOf } from '../../chess/codes';
import { EN_PASSANT, fromOf, promotionOf, toOf, type Move } from '../../chess/move';
import { MAX_MOVES } from '../../chess/movegen';
import { SQUARES } from '../../chess/squares';
import { losesExchange } from './static-exchange';

export const MAX_PLY = 64;

// Bands of priority. A quiet move's is its history, which stays within ±HISTORY_LIMIT.
const TT_MOVE = 1 << 20;
const GOOD_CAPTURE = 1 << 18;
export const KILLER = 1 << 16;
const HISTORY_LIMIT = 1 << 12;
export const BAD_CAPTURE = -(1 << 16);

export const isQuiet = (board: Board, move: Move): boolean =>
  board.squares[toOf(move)] === EMPTY && !(move & EN_PASSANT) && !promotionOf(move);

/** The moves of every ply of a search, and which to try first. */
export class MoveOrdering {
  readonly moves = new Int32Array((MAX_PLY + 1) * MAX_MOVES);
  readonly priorities = new Int32Array(this.moves.length);

  /** Two a ply: the latest quiet moves to have refuted something there. */
  private readonly killers = new Int32Array(2 * (MAX_PLY + 1));
  /** By piece and target: how a quiet move has fared. */
  private readonly history = new Int16Array(PIECE_CODES * SQUARES);

  private learnt = false;

  clear(): void {
    if (!this.learnt) return;
    this.learnt = false;
    this.killers.fill(0);
    this.history.fill(0);
  }

  scoreMoves(board: Board, start: number, end: number, ply: number, ttMove: Move): void {
    const { moves, priorities, killers, history } = this;
    const { squares } = board;
    for (let i = start; i < end; i++) {
      const move = moves[i];
      if (move === ttMove) priorities[i] = TT_MOVE;
      else if (!isQuiet(board, move)) priorities[i] = capturePriority(board, move);
      else if (move === killers[2 * ply]) priorities[i] = KILLER + 1;
      else if (move === killers[2 * ply + 1]) priorities[i] = KILLER;
      else priorities[i] = history[squares[fromOf(move)] * SQUARES + toOf(move)];
    }
  }

  /** Brings the best of the moves from `index` on to `index`. Most lists are cut off unsorted. */
  pick(index: number, end: number): Move {
    const { moves, priorities } = this;
    let best = index;
    let priority = priorities[index];
    for (let i = index + 1; i < end; i++) {
      if (priorities[i] > priority) {
        best = i;
        priority = priorities[i];
      }
    }
    const move = moves[best];
    moves[best] = moves[index];
    priorities[best] = priorities[index];
    moves[index] = move;
    priorities[index] = priority;
    return move;
  }

  /** Credits the quiet move at `index` with a refutation, and debits those tried before it. */
  updateHistory(board: Board, start: number, index: number, ply: number, depth: number): void {
    const { moves, killers, history } = this;
    this.learnt = true;
    if (killers[2 * ply] !== moves[index]) {
      killers[2 * ply + 1] = killers[2 * ply];
      killers[2 * ply] = moves[index];
    }
    const bonus = Math.min(1024, 16 * depth * depth);
    for (let i = start; i <= index; i++) {
      if (!isQuiet(board, moves[i])) continue;
      const key = board.squares[fromOf(moves[i])] * SQUARES + toOf(moves[i]);
      const fade = ((history[key] * bonus) / HISTORY_LIMIT) | 0;
      history[key] += (i === index ? bonus : -bonus) - fade;
    }
  }
}

/** MVV-LVA: the most valuable victim first, and by the least valuable attacker. */
function capturePriority(board: Board, move: Move): number {
  const promotion = promotionOf(move);
  if (promotion && promotion !== QUEEN) return BAD_CAPTURE;
  if (!(move & EN_PASSANT) && losesExchange(board, move)) return BAD_CAPTURE;
  const { squares } = board;
  return (
    GOOD_CAPTURE + 8 * (typeOf(squares[toOf(move)]) + promotion) - typeOf(squares[fromOf(move)])
  );
}
