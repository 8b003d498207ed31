import type { Board } from '../chess/board';
import { BLACK, PAWN, pieceOf, QUEEN, WHITE } from '../chess/codes';
import { VALUES } from '../chess/values';
import { restrain } from '../players/evaluation/evaluate';
import { material } from '../players/evaluation/material';
import { prospects } from '../players/evaluation/prospects';
import { ChessKnowledge, forSideToMove, type Knowledge } from '../players/search/knowledge';
import { WIN } from '../players/search/scores';
import type { CarryOver } from './outlook';

/** What playing on is worth beside the army in hand: Entropy may yet leave something to take. */
const HOPE = 300;

/** The share of its worth that wealth keeps where it will be taken or made up: it can still capture. */
const USE = 0.25;

/** What next round's bill and floor will make of the army. In pawns. */
export interface Means {
  /** What Xin will have whatever happens on the board from now on. */
  settled: number;
  netWorth(held: number): number;
}

/**
 * Xin's aim in a round that cannot be won. However the round ends, it is worth the army it leaves,
 * so Xin will not give up a rook to put off mate. A win is still a win.
 */
export function playForArmy(
  rules: CarryOver,
  now: Board,
  queensTaken: number,
  means?: Means,
): Knowledge {
  return means
    ? new MeansKnowledge(rules, now, queensTaken, means)
    : new ArmyKnowledge(rules, now, queensTaken);
}

class ArmyKnowledge extends ChessKnowledge {
  private readonly enemyNow: number = 0;
  private readonly queensToTake: number = 0;
  private readonly base: number = 0;

  constructor(
    private readonly rules: CarryOver,
    now: Board,
    queensTaken: number,
  ) {
    super();
    this.enemyNow = material(now, BLACK);
    this.queensToTake = queensTaken + now.counts[pieceOf(BLACK, QUEEN)];
    this.base = prospects(now, false) - HOPE;
  }

  override evaluate(board: Board, careful: boolean): number {
    return forSideToMove(board, restrain(this.army(board) + prospects(board, careful)));
  }

  /** The fitted evaluation knows only how to win a round. */
  override evaluateFitted(board: Board): number {
    return this.evaluate(board, true);
  }

  /** Xin's own moves have other prospects. */
  hasCeiling(board: Board): boolean {
    return board.turn === BLACK;
  }

  override noMove(board: Board, ply: number): number {
    return board.turn === BLACK ? ply - WIN : this.draw(board);
  }

  override draw(board: Board): number {
    return forSideToMove(board, restrain(this.army(board) + this.base));
  }

  /** Next round's army, on average over the coin, less what is settled already. */
  protected army(board: Board): number {
    const { rules } = this;
    const queens = board.counts[pieceOf(WHITE, QUEEN)];
    let worth = 0;
    let atStake = 0;
    if (rules.survivors) {
      worth += material(board, WHITE);
      atStake += queens;
    }
    if (rules.captures) {
      worth += this.enemyNow - material(board, BLACK);
      if (rules.tailsTakes === 'all')
        atStake += Math.max(0, this.queensToTake - board.counts[pieceOf(BLACK, QUEEN)]);
    }
    return rules.tailsTakes && queens > 0 ? worth - ((atStake * VALUES[QUEEN]) >> 1) : worth;
  }
}

/** Apart from `ArmyKnowledge`, so that a scenario with no bill or floor pays nothing for them. */
class MeansKnowledge extends ArmyKnowledge {
  private readonly assured: number = 0;

  constructor(
    rules: CarryOver,
    now: Board,
    queensTaken: number,
    private readonly means: Means,
  ) {
    super(rules, now, queensTaken);
    this.assured = means.netWorth(means.settled);
  }

  protected override army(board: Board): number {
    const { means, assured } = this;
    const gross = super.army(board);
    const net = (means.netWorth(means.settled + gross / VALUES[PAWN]) - assured) * VALUES[PAWN];
    return Math.round(USE * gross + (1 - USE) * net);
  }
}
