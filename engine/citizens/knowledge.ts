import type { Board } from '../chess/board';
import { BLACK, WHITE } from '../chess/codes';
import { isHunting } from '../players/evaluation/evaluate';
import { material } from '../players/evaluation/material';
import { ChessKnowledge, type Knowledge } from '../players/search/knowledge';
import { WIN } from '../players/search/scores';
import { muster, wealth } from '../chess/army';
import type { LifePosition } from './game';
import { netWorthIn, outlookAfter } from './outlook';
import { playForArmy, type Means } from './play-for-army';
import type { Outlook } from './rules/rule';

/** With less than this percentage of Entropy's material, Xin gives up hope of winning the round. */
const WINNABLE = 40;
/** In centipawns. Anything short of this deficit is worth playing on in the last round. */
const LAST_DRAW = 600;

/** Playing to win the round, in which having no move loses. */
class RoundKnowledge extends ChessKnowledge {
  /** A side that is hunted gains by making room for its own king. */
  hasCeiling({ officers, turn }: Board): boolean {
    return !isHunting(officers[turn ^ 1], officers[turn]);
  }

  override noMove(_: Board, ply: number): number {
    return ply - WIN;
  }
}

export const ROUND: Knowledge = new RoundKnowledge();

/** With no round to follow, a draw ends the life unwon. */
const LAST_ROUND: Knowledge = new RoundKnowledge(-LAST_DRAW);

/** What the side to move should play for. */
export function citizensKnowledge(game: LifePosition): Knowledge {
  const { board, round, scenario } = game;
  if (board.turn === BLACK) return ROUND;
  if (round.number === scenario.rounds) return LAST_ROUND;
  const winnable =
    100 * material(board, WHITE) >= WINNABLE * material(board, BLACK) && board.sizes[WHITE] > 1;
  if (winnable) return ROUND;
  const outlook = outlookAfter(scenario, round);
  if (!outlook.captures && !outlook.survivors) return ROUND;
  return playForArmy(outlook, board, round.captures.queen, meansOf(game, outlook));
}

function meansOf({ round }: LifePosition, outlook: Outlook): Means | undefined {
  const netWorth = netWorthIn(outlook);
  if (!netWorth) return undefined;
  const carried = muster(
    outlook.captures ? round.captures : {},
    outlook.survivors ? round.ledger.reserve : {},
  );
  return { settled: wealth(carried) + outlook.given, netWorth };
}
