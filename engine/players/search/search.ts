import type { Board } from '../../chess/board';
import { typeOf } from '../../chess/codes';
import { NO_MOVE, promotionOf, toOf } from '../../chess/move';
import { canMove, countMoves, generateCaptures, generateMoves } from '../../chess/movegen';
import { VALUES } from '../../chess/values';
import { Ceiling } from './ceiling';
import type { Knowledge } from './knowledge';
import { BAD_CAPTURE, isQuiet, KILLER, MAX_PLY, MoveOrdering } from './move-ordering';
import { expected, needed } from './refusals';
import { DECIDED, INFINITE, isDecided } from './scores';
import { givesDirectCheck, FEW_PIECES, hasNonPawnMaterial, isDrawn } from './position-tests';
import { LOWER_BOUND, UPPER_BOUND, MISSING, TranspositionTable } from './transposition-table';

/** What a ply is supposed able to change, short of winning material. */
const FUTILITY_MARGIN = 85;
/** What a careful evaluation seldom differs from a rough one by. */
const LAZY_MARGIN = 200;

const table = new TranspositionTable();
const ordering = new MoveOrdering();
const ceilings = Array.from({ length: MAX_PLY }, () => new Ceiling());

/** Alpha-beta below the root, for one decision. It leaves the board as it found it. */
export class Search {
  nodes = 0;
  /** Once `nodes` passes this, every score is void. */
  limit = 0;

  constructor(
    readonly board: Board,
    readonly knowledge: Knowledge,
    private readonly careful: boolean,
    budget: number,
  ) {
    table.clear(budget);
    ordering.clear();
  }

  get stopped(): boolean {
    return this.nodes > this.limit;
  }

  /** The score of the position as it stands, with no thought of what the mover could do. */
  staticScore(): number {
    const { board, knowledge } = this;
    if (!canMove(board)) return knowledge.noMove(board, 1);
    return isDrawn(this.board) ? knowledge.draw(board) : knowledge.evaluate(board, this.careful);
  }

  /**
   * The fewest nodes in which the move just made could be shown best by a search of its replies:
   * that takes a look at every one. Beyond `enough` it may be too few.
   */
  fewestNodesToProve(enough: number): number {
    if (this.knowledge.refusals || isDrawn(this.board)) return 1;
    return 1 + countMoves(this.board, enough - 1);
  }

  /**
   * The score of the move just made, with score and window in the view of whoever made it.
   * Subtracting from 0 never gives -0, which would have V8 redo the search in floating point.
   */
  searchChild(depth: number, alpha: number, beta: number, ply: number, start: number): number {
    if (isDrawn(this.board) && canMove(this.board)) {
      this.nodes++;
      return 0 - this.knowledge.draw(this.board);
    }
    if (depth <= 0 || ply >= MAX_PLY) return 0 - this.quiescence(0 - beta, 0 - alpha, ply, start);
    return 0 - this.negamax(depth, 0 - beta, 0 - alpha, ply, start);
  }

  /** `start` is where this ply's moves go in the shared list. Scores may fall outside the window. */
  private negamax(depth: number, alpha: number, beta: number, ply: number, start: number): number {
    const { board, knowledge } = this;
    if (++this.nodes > this.limit) return 0;

    const pvNode = beta - alpha > 1;
    const low = board.hashLow;
    const high = board.hashHigh ^ knowledge.salt;
    const entry = table.find(low, high);
    let bestMove = NO_MOVE;
    if (entry !== MISSING) {
      bestMove = table.move(entry);
      const ttScore = table.score(entry, ply);
      const cutsOff = table.bound(entry) & (ttScore >= beta ? LOWER_BOUND : UPPER_BOUND);
      if (!pvNode && cutsOff && table.depth(entry) >= depth) return ttScore;
    } else if (depth >= 4) {
      depth--;
    }

    const inCheck = board.inCheck();
    const staticEval = inCheck
      ? -INFINITE
      : this.lazyEvaluate(alpha - FUTILITY_MARGIN * depth, beta + FUTILITY_MARGIN * depth);
    const prunable = !pvNode && !inCheck && !isDecided(beta);
    if (prunable && staticEval >= beta && hasNonPawnMaterial(board)) {
      // Reverse futility pruning, then null-move pruning.
      if (depth <= 5 && staticEval - FUTILITY_MARGIN * depth >= beta)
        return staticEval - FUTILITY_MARGIN * depth;
      if (depth >= 2) {
        board.makeNull();
        const nullScore = this.searchChild(
          depth - 4 - (depth >> 2),
          beta - 1,
          beta,
          ply + 1,
          start,
        );
        board.unmakeNull();
        if (nullScore >= beta) return isDecided(nullScore) ? beta : nullScore;
      }
    }

    const end = generateMoves(board, ordering.moves, start);
    if (end === start) return knowledge.noMove(board, ply);
    ordering.scoreMoves(board, start, end, ply, bestMove);

    const refusals = inCheck ? null : knowledge.refusals;
    const fallback = refusals ? this.scoreIfRefused(ply, end) : 0;
    // Against a lone king any quiet move may be the one that leaves him without an answer.
    const selective = prunable && depth <= 4 && board.sizes[board.turn ^ 1] > 1;
    const futile = staticEval + FUTILITY_MARGIN * (depth + 1) <= alpha;
    let best = -INFINITE;
    let bound = UPPER_BOUND;
    // Where quiet moves are not pruned by guess, they are by proof.
    const ceiling = depth === 1 && !selective ? ceilings[ply] : null;
    ceiling?.survey(board, knowledge, this.careful);
    for (let i = start; i < end; i++) {
      const move = ordering.pick(i, end);
      if (refusals?.isFrozen(move, ply)) continue;
      const tried = i - start;
      const quiet = isQuiet(board, move);
      const late = ordering.priorities[i] < KILLER && best > -DECIDED;
      const mayRefuse = refusals?.mayRefuse(board, move);
      if (selective && late && !givesDirectCheck(board, move)) {
        if (quiet ? futile || tried >= 3 + 2 * depth * depth : depth <= 2) continue;
      }
      if (ceiling && ceiling.of(board, move) <= best) {
        if (++this.nodes > this.limit) return 0;
        continue;
      }
      board.make(move);
      const givesCheck = board.inCheck();

      const childAlpha = mayRefuse ? needed(alpha + 1, fallback) - 1 : alpha;
      const childBeta = mayRefuse ? needed(beta, fallback) : beta;
      const newDepth = givesCheck && ordering.priorities[i] !== BAD_CAPTURE ? depth : depth - 1;
      let score = INFINITE;
      if (late && !inCheck && !givesCheck && depth >= 3 && tried >= 2) {
        const reducedDepth = Math.max(1, newDepth - lateMoveReduction(depth, tried, pvNode));
        if (reducedDepth < newDepth)
          score = this.searchChild(reducedDepth, childAlpha, childAlpha + 1, ply + 1, end);
      }
      const unproven = score === INFINITE || score > childAlpha;
      if (unproven && (tried > 0 || !pvNode))
        score = this.searchChild(newDepth, childAlpha, childAlpha + 1, ply + 1, end);
      if (pvNode && (tried === 0 || (score > childAlpha && score < childBeta)))
        score = this.searchChild(newDepth, childAlpha, childBeta, ply + 1, end);
      board.unmake();
      if (this.stopped) return 0;

      if (mayRefuse) score = expected(score, fallback);
      if (score > best) best = score;
      if (score <= alpha) continue;
      bestMove = move;
      if (score >= beta) {
        bound = LOWER_BOUND;
        if (quiet) ordering.updateHistory(board, start, i, ply, depth);
        break;
      }
      alpha = score;
      bound = LOWER_BOUND | UPPER_BOUND;
    }
    if (best === -INFINITE) return fallback;
    table.store(low, high, bestMove, depth, bound, best, ply);
    return best;
  }

  /** Plays out captures and answers to check, so that no position is judged in mid-exchange. */
  private quiescence(alpha: number, beta: number, ply: number, start: number): number {
    const { board, knowledge } = this;
    if (++this.nodes > this.limit) return 0;
    if (ply >= MAX_PLY) return knowledge.evaluate(board, this.careful);
    const inCheck = board.inCheck();
    let end = inCheck ? generateMoves(board, ordering.moves, start) : start;
    const stuck = inCheck
      ? end === start
      : board.sizes[board.turn] <= FEW_PIECES && !canMove(board);
    if (stuck) return knowledge.noMove(board, ply);

    const staticEval = inCheck ? -INFINITE : this.lazyEvaluate(alpha, beta);
    if (staticEval >= beta) return staticEval;
    if (staticEval > alpha) alpha = staticEval;
    if (!inCheck) end = generateCaptures(board, ordering.moves, start);
    if (end === start) return staticEval;
    ordering.scoreMoves(board, start, end, ply, NO_MOVE);

    const refusals = inCheck ? null : knowledge.refusals;
    let best = staticEval;
    for (let i = start; i < end; i++) {
      const move = ordering.pick(i, end);
      if (inCheck) {
        // One quiet escape shows that it is not mate; more would let checks run on and on.
        if (best > -DECIDED && i > start + 1 && isQuiet(board, move)) break;
      } else {
        if (ordering.priorities[i] === BAD_CAPTURE) break;
        // Delta pruning.
        const futilityScore =
          staticEval + VALUES[typeOf(board.squares[toOf(move)])] + 2 * FUTILITY_MARGIN;
        if (futilityScore <= alpha && !promotionOf(move)) {
          if (futilityScore > best) best = futilityScore;
          continue;
        }
        if (refusals?.isFrozen(move, ply)) continue;
      }
      const mayRefuse = refusals?.mayRefuse(board, move);
      const childAlpha = mayRefuse ? needed(alpha + 1, staticEval) - 1 : alpha;
      const childBeta = mayRefuse ? needed(beta, staticEval) : beta;
      board.make(move);
      let score = 0 - this.quiescence(0 - childBeta, 0 - childAlpha, ply + 1, end);
      board.unmake();
      if (this.stopped) return 0;
      if (mayRefuse) score = expected(score, staticEval);
      if (score > best) best = score;
      if (score >= beta) break;
      if (score > alpha) alpha = score;
    }
    return best;
  }

  /** The finer points cost most of the time, so they are skipped far outside the window. */
  private lazyEvaluate(alpha: number, beta: number): number {
    const { board, knowledge } = this;
    const rough = knowledge.evaluate(board, false);
    const matters = this.careful && rough > alpha - LAZY_MARGIN && rough < beta + LAZY_MARGIN;
    return matters ? knowledge.evaluate(board, true) : rough;
  }

  /** What the mover is left with if the piece it wants refuses: threats against it come true. */
  private scoreIfRefused(ply: number, start: number): number {
    this.board.makeNull();
    const score = 0 - this.quiescence(-INFINITE, INFINITE, ply + 1, start);
    this.board.unmakeNull();
    return Math.max(-DECIDED >> 1, score);
  }
}

/** The late move reduction, in plies: it grows with the logarithms of both counts. */
function lateMoveReduction(depth: number, tried: number, pvNode: boolean): number {
  const product = (31 - Math.clz32(depth * depth)) * (31 - Math.clz32(tried * tried));
  return ((product + 14) >> 4) - (pvNode ? 1 : 0);
}
