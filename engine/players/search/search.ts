import type { Board } from '../../chess/board';
import { typeOf } from '../../chess/codes';
import { NO_MOVE, promotionOf, toOf } from '../../chess/move';
import { canMove, generateCaptures, generateMoves } from '../../chess/movegen';
import { VALUES } from '../../chess/values';
import type { Knowledge } from './knowledge';
import { BAD_CAPTURE, isQuiet, KILLER, MAX_PLY, Ordering } from './ordering';
import { expected, needed } from './refusals';
import { DECIDED, INFINITE, isDecided } from './scores';
import { aimsAtKing, FEW_PIECES, hasOfficers, isDrawn } from './signs';
import { AT_LEAST, AT_MOST, MISSING, Table } from './table';

/** What a ply is supposed able to change, short of winning material. */
const MARGIN = 85;
/** What a careful evaluation seldom differs from a rough one by. */
const FINER_POINTS = 200;

const table = new Table();
const ordering = new Ordering();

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

  get spent(): boolean {
    return this.nodes > this.limit;
  }

  /** The score of the position as it stands, with no thought of what the mover could do. */
  glance(): number {
    const { board, knowledge } = this;
    if (!canMove(board)) return knowledge.noMove(board, 1);
    return isDrawn(this.board) ? knowledge.draw(board) : knowledge.evaluate(board, this.careful);
  }

  /**
   * The fewest nodes in which the move just made could be shown best by a search of its replies:
   * that takes a look at every one.
   */
  leastProof(): number {
    if (this.knowledge.refusals || isDrawn(this.board)) return 1;
    return 1 + generateMoves(this.board, ordering.moves, 0);
  }

  /**
   * The score of the move just made, with score and window in the view of whoever made it.
   * Subtracting from 0 never gives -0, which would have V8 redo the search in floating point.
   */
  reply(depth: number, alpha: number, beta: number, ply: number, start: number): number {
    if (isDrawn(this.board) && canMove(this.board)) {
      this.nodes++;
      return 0 - this.knowledge.draw(this.board);
    }
    if (depth <= 0 || ply >= MAX_PLY) return 0 - this.quiesce(0 - beta, 0 - alpha, ply, start);
    return 0 - this.score(depth, 0 - beta, 0 - alpha, ply, start);
  }

  /** `start` is where this ply's moves go in the shared list. Scores may fall outside the window. */
  private score(depth: number, alpha: number, beta: number, ply: number, start: number): number {
    const { board, knowledge } = this;
    if (++this.nodes > this.limit) return 0;

    const principal = beta - alpha > 1;
    const low = board.hashLow;
    const high = board.hashHigh ^ knowledge.salt;
    const entry = table.find(low, high);
    let bestMove = NO_MOVE;
    if (entry !== MISSING) {
      bestMove = table.move(entry);
      const known = table.score(entry, ply);
      const settles = table.bound(entry) & (known >= beta ? AT_LEAST : AT_MOST);
      if (!principal && settles && table.depth(entry) >= depth) return known;
    } else if (depth >= 4) {
      depth--;
    }

    const check = board.inCheck();
    const standing = check ? -INFINITE : this.judge(alpha - MARGIN * depth, beta + MARGIN * depth);
    const prunable = !principal && !check && !isDecided(beta);
    if (prunable && standing >= beta && hasOfficers(board)) {
      if (depth <= 5 && standing - MARGIN * depth >= beta) return standing - MARGIN * depth;
      if (depth >= 2) {
        board.makeNull();
        const idle = this.reply(depth - 4 - (depth >> 2), beta - 1, beta, ply + 1, start);
        board.unmakeNull();
        if (idle >= beta) return isDecided(idle) ? beta : idle;
      }
    }

    const end = generateMoves(board, ordering.moves, start);
    if (end === start) return knowledge.noMove(board, ply);
    ordering.rank(board, start, end, ply, bestMove);

    const refusals = check ? null : knowledge.refusals;
    const fallback = refusals ? this.idle(ply, end) : 0;
    // Against a lone king any quiet move may be the one that leaves him without an answer.
    const selective = prunable && depth <= 4 && board.sizes[board.turn ^ 1] > 1;
    const futile = standing + MARGIN * (depth + 1) <= alpha;
    let best = -INFINITE;
    let bound = AT_MOST;
    for (let i = start; i < end; i++) {
      const move = ordering.pick(i, end);
      if (refusals?.isFrozen(move, ply)) continue;
      const tried = i - start;
      const quiet = isQuiet(board, move);
      const late = ordering.priorities[i] < KILLER && best > -DECIDED;
      const unsure = refusals?.mayRefuse(board, move);
      if (selective && late && !aimsAtKing(board, move)) {
        if (quiet ? futile || tried >= 3 + 2 * depth * depth : depth <= 2) continue;
      }
      board.make(move);
      const checks = board.inCheck();

      const floor = unsure ? needed(alpha + 1, fallback) - 1 : alpha;
      const ceiling = unsure ? needed(beta, fallback) : beta;
      const next = checks && ordering.priorities[i] !== BAD_CAPTURE ? depth : depth - 1;
      let score = INFINITE;
      if (late && !check && !checks && depth >= 3 && tried >= 2) {
        const shallow = Math.max(1, next - reduction(depth, tried, principal));
        if (shallow < next) score = this.reply(shallow, floor, floor + 1, ply + 1, end);
      }
      const unproven = score === INFINITE || score > floor;
      if (unproven && (tried > 0 || !principal))
        score = this.reply(next, floor, floor + 1, ply + 1, end);
      if (principal && (tried === 0 || (score > floor && score < ceiling)))
        score = this.reply(next, floor, ceiling, ply + 1, end);
      board.unmake();
      if (this.spent) return 0;

      if (unsure) score = expected(score, fallback);
      if (score > best) best = score;
      if (score <= alpha) continue;
      bestMove = move;
      if (score >= beta) {
        bound = AT_LEAST;
        if (quiet) ordering.reward(board, start, i, ply, depth);
        break;
      }
      alpha = score;
      bound = AT_LEAST | AT_MOST;
    }
    if (best === -INFINITE) return fallback;
    table.store(low, high, bestMove, depth, bound, best, ply);
    return best;
  }

  /** Plays out captures and answers to check, so that no position is judged in mid-exchange. */
  private quiesce(alpha: number, beta: number, ply: number, start: number): number {
    const { board, knowledge } = this;
    if (++this.nodes > this.limit) return 0;
    if (ply >= MAX_PLY) return knowledge.evaluate(board, this.careful);
    const check = board.inCheck();
    let end = check ? generateMoves(board, ordering.moves, start) : start;
    const stuck = check ? end === start : board.sizes[board.turn] <= FEW_PIECES && !canMove(board);
    if (stuck) return knowledge.noMove(board, ply);

    const standing = check ? -INFINITE : this.judge(alpha, beta);
    if (standing >= beta) return standing;
    if (standing > alpha) alpha = standing;
    if (!check) end = generateCaptures(board, ordering.moves, start);
    if (end === start) return standing;
    ordering.rank(board, start, end, ply, NO_MOVE);

    const refusals = check ? null : knowledge.refusals;
    let best = standing;
    for (let i = start; i < end; i++) {
      const move = ordering.pick(i, end);
      if (check) {
        // One quiet escape shows that it is not mate; more would let checks run on and on.
        if (best > -DECIDED && i > start + 1 && isQuiet(board, move)) break;
      } else {
        if (ordering.priorities[i] === BAD_CAPTURE) break;
        const hope = standing + VALUES[typeOf(board.squares[toOf(move)])] + 2 * MARGIN;
        if (hope <= alpha && !promotionOf(move)) {
          if (hope > best) best = hope;
          continue;
        }
        if (refusals?.isFrozen(move, ply)) continue;
      }
      const unsure = refusals?.mayRefuse(board, move);
      const floor = unsure ? needed(alpha + 1, standing) - 1 : alpha;
      const ceiling = unsure ? needed(beta, standing) : beta;
      board.make(move);
      let score = 0 - this.quiesce(0 - ceiling, 0 - floor, ply + 1, end);
      board.unmake();
      if (this.spent) return 0;
      if (unsure) score = expected(score, standing);
      if (score > best) best = score;
      if (score >= beta) break;
      if (score > alpha) alpha = score;
    }
    return best;
  }

  /** The finer points cost most of the time, so they are skipped far outside the window. */
  private judge(alpha: number, beta: number): number {
    const { board, knowledge } = this;
    const rough = knowledge.evaluate(board, false);
    const matters = this.careful && rough > alpha - FINER_POINTS && rough < beta + FINER_POINTS;
    return matters ? knowledge.evaluate(board, true) : rough;
  }

  /** What the mover is left with if the piece it wants refuses: threats against it come true. */
  private idle(ply: number, start: number): number {
    this.board.makeNull();
    const score = 0 - this.quiesce(-INFINITE, INFINITE, ply + 1, start);
    this.board.unmakeNull();
    return Math.max(-DECIDED >> 1, score);
  }
}

/** How many plies less a late move is searched: it grows with the logarithms of both counts. */
function reduction(depth: number, tried: number, principal: boolean): number {
  const product = (31 - Math.clz32(depth * depth)) * (31 - Math.clz32(tried * tried));
  return ((product + 14) >> 4) - (principal ? 1 : 0);
}
