import { mix } from '../../chance';
import type { Board } from '../../chess/board';
import { typeOf } from '../../chess/codes';
import { promotionOf, toOf, type Move } from '../../chess/move';
import { MAX_MOVES } from '../../chess/movegen';
import type { Knowledge } from '../knowledge/chess';
import { anyOf } from '../luck';
import type { Skill } from '../skills';
import { MAX_PLY } from './ordering';
import { INFINITE, isDecided, WIN } from './scores';
import { Search } from './search';

export interface Decision {
  move: Move;
  /** For the side to move. */
  score: number;
}

/** The first look at every move may overrun a small budget, but not this. */
const FIRST_LOOK = 5000;

/** The indices of the choices, most promising first. */
const order = new Int32Array(MAX_MOVES);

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
  const search = new Search(board, knowledge, skill.careful, skill.nodes);
  const lapse = anyOf(100, luck) < skill.lapses;
  arrange(board, choices, count);
  const decision = { move: choices[order[0]], score: 0 };

  for (let depth = 1; depth < MAX_PLY >> 1; depth++) {
    search.limit = depth === 1 ? Math.max(skill.nodes, FIRST_LOOK) : skill.nodes;
    let best = -INFINITE;
    for (let i = 0; i < count; i++) {
      const index = order[i];
      const move = choices[index];
      const whim = anyOf(skill.whim + 1, mix(luck ^ move));
      const floor = isDecided(best) ? best : best - whim;
      knowledge.make(board, move);
      const score = lapse ? -search.glance() : scoreChoice(search, board, depth, i, floor);
      knowledge.unmake(board, move);
      if (search.spent) return decision;
      if (score <= floor) continue;
      best = isDecided(score) ? score : score + whim;
      decision.move = move;
      decision.score = score;
      for (let j = i; j > 0; j--) order[j] = order[j - 1];
      order[0] = index;
    }
    if (lapse || search.nodes >= skill.nodes || Math.abs(best) >= WIN - depth) break;
  }
  return decision;
}

/** The exact score of the choice just made if it is above `floor`, and no more than that if not. */
function scoreChoice(
  search: Search,
  board: Board,
  depth: number,
  tried: number,
  floor: number,
): number {
  if (tried > 0 && depth > 1) {
    const reduced = depth >= 4 && tried >= 4 && board.halfmoves > 0 && !board.inCheck();
    const bound = -search.score(depth - (reduced ? 2 : 1), -floor - 1, -floor, 1, 0);
    if (bound <= floor) return bound;
  }
  return -search.score(depth - 1, -INFINITE, -floor, 1, 0);
}

/** Captures and promotions go first, the richest leading. */
function arrange(board: Board, choices: Int32Array, count: number): void {
  const prize = (index: number): number =>
    typeOf(board.squares[toOf(choices[index])]) + promotionOf(choices[index]);
  for (let index = 0; index < count; index++) {
    const worth = prize(index);
    let place = index;
    for (; worth > 0 && place > 0 && prize(order[place - 1]) < worth; place--)
      order[place] = order[place - 1];
    order[place] = index;
  }
}
