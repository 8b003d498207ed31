import type { Board } from '../../chess/board';
import { BLACK, pieceOf, QUEEN, WHITE } from '../../chess/codes';
import type { Scenario, TailsTakes } from '../../citizens/scenario';
import { restrain } from '../evaluation/evaluate';
import { material, VALUES } from '../evaluation/material';
import { prospects } from '../evaluation/prospects';
import { WIN } from '../search/scores';
import { CHESS, forMover, type Knowledge } from './chess';

/** What playing on is worth beside the army in hand: Entropy may yet leave something to take. */
const HOPE = 300;

/** What passes from one round to the next. */
export interface CarryOver {
  captures: boolean;
  survivors: boolean;
  /** Null where no coin is flipped. */
  tailsTakes: TailsTakes | null;
}

/** The rules that make the army of `round`, or null when nothing Xin does before it matters. */
export function carryOver(scenario: Scenario, round: number): CarryOver | null {
  const { capturesFromRound, survivorsFromRound, queenCoin } = scenario;
  const captures = capturesFromRound !== null && round >= capturesFromRound;
  const survivors = survivorsFromRound !== null && round >= survivorsFromRound;
  const tailsTakes = queenCoin && round >= queenCoin.fromRound ? queenCoin.tailsTakes : null;
  return captures || survivors ? { captures, survivors, tailsTakes } : null;
}

/**
 * Xin's aim in a round that cannot be won. However the round ends, it is worth the army it leaves,
 * so Xin will not give up a rook to put off mate. A win is still a win.
 */
export function playForArmy(rules: CarryOver, now: Board, queensTaken: number): Knowledge {
  const enemyNow = material(now, BLACK);
  const queensToTake = queensTaken + now.counts[pieceOf(BLACK, QUEEN)];

  /** Next round's army, on average over the coin, less what is settled already. */
  const army = (board: Board): number => {
    const queens = board.counts[pieceOf(WHITE, QUEEN)];
    let worth = 0;
    let atStake = 0;
    if (rules.survivors) {
      worth += material(board, WHITE);
      atStake += queens;
    }
    if (rules.captures) {
      worth += enemyNow - material(board, BLACK);
      if (rules.tailsTakes === 'all')
        atStake += Math.max(0, queensToTake - board.counts[pieceOf(BLACK, QUEEN)]);
    }
    return rules.tailsTakes && queens > 0 ? worth - ((atStake * VALUES[QUEEN]) >> 1) : worth;
  };
  const base = prospects(now, false) - HOPE;
  const ended = (board: Board): number => forMover(board, restrain(army(board) + base));

  return {
    ...CHESS,
    evaluate: (board, careful) =>
      forMover(board, restrain(army(board) + prospects(board, careful))),
    noMove: (board, ply) => (board.turn === BLACK ? ply - WIN : ended(board)),
    draw: ended,
  };
}
