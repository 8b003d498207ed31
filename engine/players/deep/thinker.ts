import type { Board } from '../../chess/board';
import { typeOf } from '../../chess/codes';
import { promotionOf, toOf, type Move } from '../../chess/move';
import { mix } from '../../core/chance';
import { anyOf } from '../luck';
import type { Decision } from '../search/decide';
import type { Knowledge } from '../search/knowledge';
import { INFINITE, isDecided, WIN } from '../search/scores';
import { isLapse, type Skill } from '../skills';
import { MAX_PLY, Tree } from './tree';

/** The first look at every move may overrun a small budget, but not this. */
const FIRST_LOOK = 5000;
/** In centipawns: how far from the last iteration's score the next is first looked for. */
const WINDOW = 18;

export const MAX_DEPTH = MAX_PLY >> 1;

export interface Brief {
  nodes: number;
  depth: number;
  /** By how many centipawns a choice seems better than it is. */
  whim?(choice: Move): number;
  /** Asked every few hundred nodes. */
  isOver?(): boolean;
  /** Told of each depth that is finished, and says whether to go deeper. */
  goesOn?(decision: Decision, depth: number): boolean;
}

/** The root of the deep search. What it learns in one search serves the next, until it forgets. */
export class Thinker {
  private readonly tree = new Tree();

  get nodes(): number {
    return this.tree.nodes;
  }

  /** Whether the last search ran out of nodes or time in the middle of a depth. */
  get wasCutShort(): boolean {
    return this.tree.stopped;
  }

  /** Must come before the first search. `nodes` is how many there should be room for. */
  forget(nodes: number): void {
    this.tree.forget(nodes);
  }

  /** The move that it expects in a position of ordinary chess that it has searched, if any. */
  expects(board: Board): Move | null {
    const entry = this.tree.memory.find(board.hashLow, board.hashHigh);
    return (entry >= 0 && this.tree.memory.move(entry)) || null;
  }

  /** Picks among `choices`, of which there is at least one, by iterative deepening. */
  think(board: Board, choices: Iterable<Move>, knowledge: Knowledge, brief: Brief): Decision {
    const { tree } = this;
    const prize = (move: Move): number => typeOf(board.squares[toOf(move)]) + promotionOf(move);
    const order = [...choices].sort((a, b) => prize(b) - prize(a));
    const decision = { move: order[0], score: 0 };
    tree.begin(knowledge);
    tree.isOver = brief.isOver ?? null;
    for (let depth = 1; depth <= brief.depth; depth++) {
      tree.limit = depth === 1 ? Math.max(brief.nodes, FIRST_LOOK) : brief.nodes;
      let width = depth < 4 || isDecided(decision.score) ? 2 * INFINITE : WINDOW;
      let alpha = Math.max(-INFINITE, decision.score - width);
      let beta = Math.min(INFINITE, decision.score + width);
      for (; ; width *= 2) {
        const best = this.compare(board, order, depth, alpha, beta, brief, decision);
        if (tree.stopped) return decision;
        if (best <= alpha) alpha = Math.max(-INFINITE, best - width);
        else if (best >= beta) beta = Math.min(INFINITE, best + width);
        else break;
      }
      if (brief.goesOn?.(decision, depth) === false) break;
      if (WIN - Math.abs(decision.score) <= (depth + 1) >> 1) break;
    }
    return decision;
  }

  /** One pass over the choices. Any that beats `alpha` goes to the front, and into `decision`. */
  private compare(
    board: Board,
    order: Move[],
    depth: number,
    alpha: number,
    beta: number,
    brief: Brief,
    decision: Decision,
  ): number {
    const { tree } = this;
    let best = -INFINITE;
    for (let i = 0; i < order.length && best < beta; i++) {
      const move = order[i];
      const whim = brief.whim?.(move) ?? 0;
      const floor = isDecided(alpha) ? alpha : alpha - whim;
      const ceiling = isDecided(beta) ? beta : beta - whim;
      let score = INFINITE;
      if (i >= 3 && depth >= 3 && !board.squares[toOf(move)])
        score = tree.scoreChoice(
          board,
          move,
          depth - (i >= 8 && depth >= 6 ? 2 : 1),
          floor,
          floor + 1,
        );
      if (i > 0 && depth > 1 && score > floor)
        score = tree.scoreChoice(board, move, depth, floor, floor + 1);
      if (score === INFINITE || (score > floor && score < ceiling))
        score = tree.scoreChoice(board, move, depth, floor, ceiling);
      if (tree.stopped) break;
      const seeming = isDecided(score) ? score : score + whim;
      best = Math.max(best, seeming);
      if (seeming <= alpha) continue;
      alpha = seeming;
      decision.move = move;
      decision.score = score;
      order.copyWithin(1, 0, i)[0] = move;
    }
    return best;
  }
}

let shared: Thinker | undefined;

/** A lapse needs no depth, so even a deep player's is left to the quick search. */
export function thinksDeeply(skill: Skill, luck: number): boolean {
  return skill.deep === true && !isLapse(skill, luck);
}

/** A level's choice, with nothing kept from earlier searches. `luck` settles its whims. */
export function thinkAfresh(
  board: Board,
  choices: Iterable<Move>,
  knowledge: Knowledge,
  { nodes, whim }: Skill,
  luck: number,
): Decision {
  shared ??= new Thinker();
  shared.forget(nodes);
  return shared.think(board, choices, knowledge, {
    nodes,
    depth: MAX_DEPTH,
    whim: (choice) => anyOf(whim + 1, mix(luck ^ choice)),
  });
}
