import type { Move } from '../chess/move';
import type { CitizensGame } from '../citizens/game';
import { CHESS } from './knowledge/chess';
import { citizensKnowledge } from './knowledge/citizens';
import { anyOf, luckOf } from './luck';
import { decide } from './search/decide';
import type { Player } from './skills';

/** The move of whichever side is awaited. */
export function citizensMove(game: CitizensGame, { skill, knowing }: Player, seed: number): Move {
  const { board, moves, moveCount } = game;
  const luck = luckOf(seed, game.at);
  if (!skill || moveCount === 1) return moves[anyOf(moveCount, luck)];
  const knowledge = knowing ? citizensKnowledge(game) : CHESS;
  return decide(board, moves, moveCount, knowledge, skill, luck).move;
}
