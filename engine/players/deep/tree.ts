import type { Board } from '../../chess/board';
import { typeOf } from '../../chess/codes';
import { NO_MOVE, promotionOf, toOf, type Move } from '../../chess/move';
import { canMove } from '../../chess/movegen';
import { VALUES } from '../../chess/values';
import { Evaluation } from '../fitted/evaluation';
import { CHESS, type Knowledge } from '../search/knowledge';
import { isQuiet } from '../search/ordering';
import { expected, needed } from '../search/refusals';
import { DECIDED, INFINITE, isDecided, WIN } from '../search/scores';
import { aimsAtKing, FEW_PIECES, hasOfficers, isDrawn } from '../search/signs';
import { AT_LEAST, AT_MOST } from '../search/table';
import { gainsAtLeast } from './exchange';
import { arrivalOf, History } from './history';
import { Memory } from './memory';
import { Picker } from './picker';

export const MAX_PLY = 100;
/** The clock is asked once in this many nodes. */
const POLL = 512;
/** Moves tried at one ply beyond this many are not debited when a later one refutes. */
const TRIED = 32;

/** By depth × 64 + moves tried: how many plies less a late move is searched. */
const REDUCTIONS = Uint8Array.from({ length: 64 * 64 }, (_, index) =>
  index < 64 || index % 64 === 0 ? 0 : 0.8 + (Math.log(index >> 6) * Math.log(index % 64)) / 2.4,
);

/** Principal-variation search below the root. It leaves the board as it found it. */
export class Tree {
  readonly memory = new Memory();
  readonly evaluation = new Evaluation();
  nodes = 0;
  /** The search stops at this many nodes, or when `isOver` says so. */
  limit = 0;
  isOver: (() => boolean) | null = null;
  /** Once set, every score is void. */
  stopped = false;

  private knowledge = CHESS;
  private horizon = 0;
  private readonly history = new History();
  // By ply.
  private readonly pickers = Array.from(
    { length: MAX_PLY + 2 },
    () => new Picker(this.history, this.evaluation.sets),
  );
  private readonly standings = new Int32Array(MAX_PLY + 1);
  /** The arrival of the move that led to the ply, or 0 after a pass. */
  private readonly arrivals = new Int32Array(MAX_PLY + 2);
  private readonly tried = new Int32Array((MAX_PLY + 1) * TRIED);

  forget(nodes: number): void {
    this.memory.clear(nodes);
    this.history.clear();
  }

  begin(knowledge: Knowledge): void {
    this.knowledge = knowledge;
    this.nodes = 0;
    this.stopped = false;
    this.memory.grow();
    for (const picker of this.pickers) picker.killer = NO_MOVE;
    this.standings[0] = -INFINITE;
  }

  /** The score of the root's `choice`, searched to `depth` plies with it. */
  scoreChoice(board: Board, choice: Move, depth: number, alpha: number, beta: number): number {
    this.horizon = 2 * depth;
    this.arrivals[1] = arrivalOf(board, choice);
    this.knowledge.make(board, choice);
    this.evaluation.follow(board);
    const score = this.reply(board, depth - 1, alpha, beta, 1, beta - alpha === 1);
    this.knowledge.unmake(board, choice);
    return score;
  }

  /**
   * The score of the move just made, with score and window in the view of whoever made it.
   * Subtracting from 0 never gives -0, which would have V8 redo the search in floating point.
   */
  private reply(
    board: Board,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    cut: boolean,
  ): number {
    if (this.stopped) return 0;
    if (++this.nodes >= this.limit || (this.nodes % POLL === 0 && this.isOver?.()))
      this.stopped = true;
    if (this.stopped) return 0;
    if (isDrawn(board) && canMove(board)) return 0 - this.knowledge.draw(board);
    if (ply >= MAX_PLY) return 0 - this.knowledge.appraise(board, this.evaluation);
    if (depth <= 0) return 0 - this.quiesce(board, 0 - beta, 0 - alpha, ply);
    return 0 - this.score(board, depth, 0 - beta, 0 - alpha, ply, cut, NO_MOVE);
  }

  /** `cut` is whether a refutation is expected here. Scores may fall outside the window. */
  private score(
    board: Board,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    cut: boolean,
    excluded: Move,
  ): number {
    const { knowledge, memory, history, evaluation, standings } = this;
    // No mate from here could be quick enough. A window widened for a refusal may lie beyond any score.
    if (alpha >= WIN - ply - 1) return Math.min(alpha, WIN);
    const principal = beta - alpha > 1;
    const low = board.hashLow;
    const high = board.hashHigh ^ knowledge.salt;
    const entry = memory.find(low, high);
    const found = entry >= 0;
    const remembered = found ? memory.move(entry) : NO_MOVE;
    const known = found ? memory.score(entry, ply) : 0;
    const knownBound = found ? memory.bound(entry) : 0;
    const knownDepth = found ? memory.depth(entry) : 0;
    const settled = knownDepth >= depth && knownBound & (known >= beta ? AT_LEAST : AT_MOST);
    if (settled && !principal && !excluded && board.halfmoves < 90) return known;

    const check = board.inCheck();
    let raw = -INFINITE;
    if (!check) raw = found ? memory.standing(entry) : knowledge.appraise(board, evaluation);
    const standing = check ? raw : raw + history.correction(board.turn, evaluation.keys);
    standings[ply] = standing;
    const improving = !check && (ply < 2 || standing > standings[ply - 2]);
    this.pickers[ply + 1].killer = NO_MOVE;

    if (!principal && !check && !excluded && !isDecided(beta)) {
      const guess = knownBound & (known > standing ? AT_LEAST : AT_MOST) ? known : standing;
      const shortcut = this.shortcut(board, depth, beta, ply, guess, improving, cut);
      if (shortcut !== INFINITE) return shortcut;
    }
    if (depth >= 4 && remembered === NO_MOVE) depth--;

    // A move that is far better than all the others deserves a closer look.
    let singular = 0;
    const trusted = knownBound & AT_LEAST && knownDepth >= depth - 3 && !isDecided(known);
    if (depth >= 6 && trusted && remembered && !excluded && ply < this.horizon) {
      const bar = known - 2 * depth;
      const rest = this.score(board, (depth - 1) >> 1, bar - 1, bar, ply, cut, remembered);
      if (this.stopped) return 0;
      if (rest < bar) singular = !principal && rest < bar - 30 ? 2 : 1;
      else if (bar >= beta) return bar;
      else if (known >= beta) singular = -1;
    }

    const refusals = check ? null : knowledge.refusals;
    const fallback = refusals ? this.idle(board, ply) : 0;
    const picker = this.pickerAt(board, ply, remembered, true);
    // Against a lone king any quiet move may be the one that leaves him without an answer.
    const selective = !principal && board.sizes[board.turn ^ 1] > 1;
    const enough = (6 + depth * depth) >> (improving ? 0 : 1);
    let best = -INFINITE;
    let bestMove = NO_MOVE;
    let bound = AT_MOST;
    let count = 0;
    let searched = 0;
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) {
      if (move === excluded || refusals?.isFrozen(move, ply)) continue;
      count++;
      const quiet = isQuiet(board, move);
      const record = quiet ? history.ofQuiet(board, move, picker.answer, picker.sequel) : 0;
      let reduction = REDUCTIONS[64 * Math.min(depth, 63) + Math.min(count, 63)];
      if (selective && best > -DECIDED && depth <= 8) {
        if (quiet) {
          if (count > enough) picker.wantsQuiets = false;
          const left = Math.max(0, depth - reduction);
          const futile = !check && standing + 90 + 80 * left <= alpha;
          if ((futile || record < -2500 * depth) && !aimsAtKing(board, move)) continue;
          if (!gainsAtLeast(board, evaluation.sets, move, -25 * left * left - 20)) continue;
        } else if (picker.isLosing && !gainsAtLeast(board, evaluation.sets, move, -95 * depth)) {
          continue;
        }
      }

      const unsure = refusals?.mayRefuse(board, move);
      const floor = unsure ? needed(alpha + 1, fallback) - 1 : alpha;
      const ceiling = unsure ? needed(beta, fallback) : beta;
      this.make(board, move, ply);
      const checks = board.inCheck();
      let next = depth - 1;
      if (move === remembered && singular !== 0) next += singular;
      else if (checks && !picker.isLosing && ply < this.horizon) next++;

      let score = INFINITE;
      if (depth >= 2 && count > (principal ? 2 : 1) && (quiet || picker.isLosing)) {
        reduction +=
          +cut +
          +!improving -
          +checks -
          +principal -
          +(move === picker.killer) -
          ((record / 5000) | 0);
        const shallow = Math.max(1, next - reduction);
        if (shallow < next) score = this.reply(board, shallow, floor, floor + 1, ply + 1, true);
      }
      if ((score === INFINITE || score > floor) && (searched > 0 || !principal))
        score = this.reply(board, next, floor, floor + 1, ply + 1, !cut);
      if (principal && (searched === 0 || (score > floor && score < ceiling)))
        score = this.reply(board, next, floor, ceiling, ply + 1, false);
      this.unmake(board, move);
      if (this.stopped) return 0;

      if (unsure) score = expected(score, fallback);
      if (score > best) best = score;
      if (score > alpha) {
        bestMove = move;
        if (score >= beta) {
          bound = AT_LEAST;
          this.reward(board, move, ply, depth, Math.min(searched, TRIED));
          break;
        }
        alpha = score;
        bound = AT_LEAST | AT_MOST;
      }
      if (searched < TRIED) this.tried[ply * TRIED + searched] = move;
      searched++;
    }
    if (excluded) return count === 0 ? alpha : best;
    if (count === 0) return refusals && canMove(board) ? fallback : knowledge.noMove(board, ply);

    const telling = bound & (best > standing ? AT_LEAST : AT_MOST) && !isDecided(best);
    if (telling && !check && (bestMove === NO_MOVE || isQuiet(board, bestMove)))
      history.correct(board.turn, evaluation.keys, best - standing, depth);
    memory.store(low, high, bestMove, depth, bound, best, raw, ply);
    return best;
  }

  /** A score that makes trying the moves needless, or `INFINITE`. `guess` is how the mover stands. */
  private shortcut(
    board: Board,
    depth: number,
    beta: number,
    ply: number,
    guess: number,
    improving: boolean,
    cut: boolean,
  ): number {
    if (guess < beta) {
      if (depth > 3 || guess + 220 * depth >= beta || board.sizes[board.turn ^ 1] === 1)
        return INFINITE;
      const score = this.quiesce(board, beta - 1, beta, ply);
      return score < beta ? score : INFINITE;
    }
    if (isDecided(guess)) return INFINITE;
    if (board.sizes[board.turn] <= FEW_PIECES && !canMove(board)) return INFINITE;
    if (depth <= 7 && guess - 75 * (depth - +improving) - 30 >= beta) return (guess + beta) >> 1;
    if (depth < 3 || this.arrivals[ply] === 0 || !hasOfficers(board)) return INFINITE;
    const reduction = 4 + ((depth / 3) | 0) + Math.min(3, ((guess - beta) / 180) | 0);
    this.arrivals[ply + 1] = 0;
    board.makeNull();
    const score = this.reply(board, depth - reduction, beta - 1, beta, ply + 1, !cut);
    board.unmakeNull();
    if (score < beta) return INFINITE;
    return isDecided(score) ? beta : score;
  }

  /** Plays out captures and answers to check, so that no position is judged in mid-exchange. */
  private quiesce(board: Board, alpha: number, beta: number, ply: number): number {
    const { knowledge, memory, evaluation } = this;
    const low = board.hashLow;
    const high = board.hashHigh ^ knowledge.salt;
    const entry = memory.find(low, high);
    const found = entry >= 0;
    if (found && beta - alpha === 1) {
      const known = memory.score(entry, ply);
      if (memory.bound(entry) & (known >= beta ? AT_LEAST : AT_MOST)) return known;
    }

    const check = board.inCheck();
    let raw = -INFINITE;
    let standing = -INFINITE;
    if (!check) {
      if (board.sizes[board.turn] <= FEW_PIECES && !canMove(board))
        return knowledge.noMove(board, ply);
      raw = found ? memory.standing(entry) : knowledge.appraise(board, evaluation);
      standing = raw + this.history.correction(board.turn, evaluation.keys);
      if (standing >= beta) {
        if (!found) memory.store(low, high, NO_MOVE, 0, AT_LEAST, standing, raw, ply);
        return standing;
      }
      if (standing > alpha) alpha = standing;
    }

    const refusals = check ? null : knowledge.refusals;
    const picker = this.pickerAt(board, ply, NO_MOVE, check);
    let best = standing;
    let bestMove = NO_MOVE;
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) {
      if (best > -DECIDED && picker.isLosing) break;
      if (!check) {
        const hope = standing + VALUES[typeOf(board.squares[toOf(move)])] + 180;
        if (hope <= alpha && !promotionOf(move)) {
          if (hope > best) best = hope;
          continue;
        }
        if (refusals?.isFrozen(move, ply)) continue;
      }
      const unsure = refusals?.mayRefuse(board, move);
      const floor = unsure ? needed(alpha + 1, standing) - 1 : alpha;
      const ceiling = unsure ? needed(beta, standing) : beta;
      this.make(board, move, ply);
      let score = this.reply(board, 0, floor, ceiling, ply + 1, false);
      this.unmake(board, move);
      if (this.stopped) return 0;
      if (unsure) score = expected(score, standing);
      if (score > best) best = score;
      // One escape shows that it is not mate; more would let checks run on and on.
      if (best > -DECIDED) picker.wantsQuiets = false;
      if (score <= alpha) continue;
      bestMove = move;
      if (score >= beta) break;
      alpha = score;
    }
    if (best === -INFINITE) return knowledge.noMove(board, ply);
    memory.store(low, high, bestMove, 0, best >= beta ? AT_LEAST : AT_MOST, best, raw, ply);
    return best;
  }

  /** What the mover is left with if the piece it wants refuses: threats against it come true. */
  private idle(board: Board, ply: number): number {
    this.arrivals[ply + 1] = 0;
    board.makeNull();
    const score = this.reply(board, 0, -INFINITE, INFINITE, ply + 1, false);
    board.unmakeNull();
    return Math.max(-DECIDED >> 1, score);
  }

  private pickerAt({ turn }: Board, ply: number, remembered: Move, wantsQuiets: boolean): Picker {
    const picker = this.pickers[ply];
    picker.begin(remembered, wantsQuiets);
    picker.answer = this.history.rowAfter(this.arrivals[ply], 1, turn);
    picker.sequel = this.history.rowAfter(this.arrivals[ply - 1], 2, turn);
    return picker;
  }

  /** Credits `move` with a refutation, and debits the `failures` tried before it. */
  private reward(board: Board, move: Move, ply: number, depth: number, failures: number): void {
    const { history, tried } = this;
    const picker = this.pickers[ply];
    const { answer, sequel } = picker;
    const credit = Math.min(1400, 170 * depth - 70);
    const quiet = isQuiet(board, move);
    if (quiet) {
      picker.killer = move;
      history.creditQuiet(board, move, answer, sequel, credit);
    } else {
      history.creditCapture(board, move, credit);
    }
    for (let i = ply * TRIED; i < ply * TRIED + failures; i++) {
      if (!isQuiet(board, tried[i])) history.creditCapture(board, tried[i], -credit);
      else if (quiet) history.creditQuiet(board, tried[i], answer, sequel, -credit);
    }
  }

  private make(board: Board, move: Move, ply: number): void {
    this.arrivals[ply + 1] = arrivalOf(board, move);
    this.evaluation.update(board, move, 1);
    board.make(move);
  }

  private unmake(board: Board, move: Move): void {
    board.unmake();
    this.evaluation.update(board, move, -1);
  }
}
