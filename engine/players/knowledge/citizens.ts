import { BLACK, WHITE } from '../../chess/codes';
import type { CitizensGame } from '../../citizens/game';
import { material } from '../evaluation/material';
import { WIN } from '../search/scores';
import { carryOver, playForArmy } from './army';
import { CHESS, forMover, type Knowledge } from './chess';

/** With less than this percentage of Entropy's material, Xin gives up hope of winning the round. */
const WINNABLE = 40;
/** In centipawns. Anything short of this deficit is worth playing on in the last round. */
const LAST_DRAW = 600;

/** Playing to win the round, in which having no move loses. */
export const ROUND: Knowledge = { ...CHESS, noMove: (_, ply) => ply - WIN };

/** With no round to follow, a draw ends the life unwon. */
const LAST_ROUND: Knowledge = { ...ROUND, draw: (board) => forMover(board, -LAST_DRAW) };

/** What the side to move should play for. */
export function citizensKnowledge(game: CitizensGame): Knowledge {
  const { board, round, scenario } = game;
  if (board.turn === BLACK) return ROUND;
  if (round.number === scenario.rounds) return LAST_ROUND;
  const winnable =
    100 * material(board, WHITE) >= WINNABLE * material(board, BLACK) && board.sizes[WHITE] > 1;
  const rules = winnable ? null : carryOver(scenario, round.number + 1);
  return rules ? playForArmy(rules, board, round.captures.queen) : ROUND;
}
