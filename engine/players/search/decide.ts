import type { Board } from '../../chess/board';
import { typeOf } from '../../chess/codes';
import { promotionOf, toOf, type Move } from '../../chess/move';
import { MAX_MOVES } from '../../chess/movegen';
import { mix } from '../../core/chance';
import { anyOf } from '../luck';
import { isLapse, type Skill } from '../skills';
import { Ceiling } from './ceiling';
import type { Knowledge } from './knowledge';
import { MAX_PLY } from './move-ordering';
import { INFINITE, isDecided, WIN } from './scores';
import { Search } from './search';

export interface Decision {
  move: Move;
  /** For the side to move. */
  score: number;
}

/** The first look at every move may overrun a small budget, but not this. */
const FIRST_ITERATION_NODES = 5000;

/** The indices of the choices, most promising first. */
const order = new Int32Array(MAX_MOVES);
const ceiling = new Ceiling();

/**
 * Picks among the first `count` of `choices` by iterative deepening. `luck`, any 32 bits, settles
 * whether this move is a lapse and the whims that go with it.
 */
export function decide(
  board: Board,
  choices: Int32Array,
  count: number,
  knowledge: Knowledge,
  skill: Skill,
  luck: number,
): Decision {
  return iterativeDeepening(board, choices, count, knowledge, skill, luck, true);
}

/**
 * The very move that `decide` picks, sooner. A small budget often runs out before any other move
 * could be shown better, and only the score gains from searching on.
 */
export function choose(
  board: Board,
  choices: Int32Array,
  count: number,
  knowledge: Knowledge,
  skill: Skill,
  luck: number,
): Move {
  return iterativeDeepening(board, choices, count, knowledge, skill, luck, false).move;
}

function iterativeDeepening(
  board: Board,
  choices: Int32Array,
  count: number,
  knowledge: Knowledge,
  skill: Skill,
  luck: number,
  scored: boolean,
): Decision {
  const search = new Search(board, knowledge, skill.careful, skill.nodes);
  const lapse = isLapse(skill, luck);
  orderRootMoves(board, choices, count);
  ceiling.survey(board, knowledge, skill.careful);
  const decision = { move: choices[order[0]], score: 0 };

  // With fewer nodes left than this, less one for each choice already tried, the move is settled.
  let margin = 0;

  for (let depth = 1; depth < MAX_PLY >> 1; depth++) {
    if (depth === 2 && !scored) {
      const left = skill.nodes - search.nodes;
      // The favourite's proof and another's, with its probe, take a node each at the least.
      if (left < 3) break;
      const spare = left - nodesToProve(search, decision.move, left);
      margin = nodesToOverturn(search, choices, count, spare);
      if (spare < margin) break;
      // A probe that is under way has only its proof still to come.
      if (isLone(board)) margin >>= 1;
    }
    const budget = depth === 1 ? Math.max(skill.nodes, FIRST_ITERATION_NODES) : skill.nodes;
    let best = -INFINITE;
    for (let i = 0; i < count; i++) {
      const index = order[i];
      const move = choices[index];
      const whim = anyOf(skill.whim + 1, mix(luck ^ move));
      const childAlpha = isDecided(best) ? best : best - whim;
      search.limit = budget - Math.max(0, margin - i);
      if (depth === 1 && ceiling.of(board, move) <= childAlpha) {
        // It costs the node that it would have, so that the budget ends where it would have.
        if (++search.nodes > search.limit) return decision;
        continue;
      }
      knowledge.make(board, move);
      const score = lapse
        ? 0 - search.staticScore()
        : searchRootMove(search, depth, i, childAlpha, budget);
      knowledge.unmake(board, move);
      if (search.stopped) return decision;
      if (score <= childAlpha) continue;
      best = isDecided(score) ? score : score + whim;
      if (i > 0) margin = 0;
      decision.move = move;
      decision.score = score;
      for (let j = i; j > 0; j--) order[j] = order[j - 1];
      order[0] = index;
    }
    if (lapse || search.nodes >= skill.nodes || Math.abs(best) >= WIN - depth) break;
  }
  return decision;
}

/**
 * The exact score of the choice just made if it is above `childAlpha`, and no more than that if not.
 * Only one that looks like beating the first may spend the whole `budget`.
 */
function searchRootMove(
  search: Search,
  depth: number,
  tried: number,
  childAlpha: number,
  budget: number,
): number {
  const { board } = search;
  if (tried > 0 && depth > 1) {
    const reduced = depth >= 4 && tried >= 4 && board.halfmoves > 0 && !board.inCheck();
    const bound = search.searchChild(depth - (reduced ? 2 : 1), childAlpha, childAlpha + 1, 1, 0);
    if (bound <= childAlpha || search.stopped) return bound;
    search.limit = budget;
  }
  return search.searchChild(depth - 1, childAlpha, INFINITE, 1, 0);
}

const isLone = ({ sizes, turn }: Board): boolean => sizes[turn] === 1;

function nodesToProve(search: Search, choice: Move, enough: number): number {
  const { board, knowledge } = search;
  knowledge.make(board, choice);
  const nodes = search.fewestNodesToProve(enough);
  knowledge.unmake(board, choice);
  return nodes;
}

/**
 * The fewest nodes, after the favourite's own, in which another choice could replace it: one for
 * each choice tried before that one, then its probe and its proof. No reply to a lone king is pruned,
 * so there the probe costs as much as the proof. Any number above `most` stands for all such.
 */
function nodesToOverturn(search: Search, choices: Int32Array, count: number, most: number): number {
  const lone = isLone(search.board);
  let nodes = most + 1;
  for (let i = 1; i < count && i + 1 < nodes; i++) {
    const enough = lone ? (nodes - i + 2) >> 1 : nodes - i;
    const proof = nodesToProve(search, choices[order[i]], enough);
    nodes = Math.min(nodes, i - 1 + (lone ? proof : 1) + proof);
  }
  return nodes;
}

const victimOf = ({ squares }: Board, move: Move): number =>
  typeOf(squares[toOf(move)]) + promotionOf(move);

/** Captures and promotions go first, the richest leading. */
function orderRootMoves(board: Board, choices: Int32Array, count: number): void {
  for (let index = 0; index < count; index++) {
    const worth = victimOf(board, choices[index]);
    let place = index;
    for (; worth > 0 && place > 0 && victimOf(board, choices[order[place - 1]]) < worth; place--)
      order[place] = order[place - 1];
    order[place] = index;
  }
}
