import { BartlebyGame } from '../bartleby/game';
import { makeUci } from '../chess/move';
import { CitizensGame } from '../citizens/game';
import type { Game } from '../game';
import type { Story } from '../games';
import { bartlebyMove, weighActions } from './bartleby-player';
import { citizensMove } from './citizens-player';
import { BartlebyKnowledge } from './knowledge/bartleby';
import { forMover } from './knowledge/chess';
import { ROUND } from './knowledge/citizens';
import type { Level } from './levels';
import { decide } from './search/decide';
import { playerAt, REVIEWER } from './skills';

/** The move or placement now awaited. It depends on the game's history, level and seed alone. */
export function chooseMove(game: Game<Story>, level: Level, seed: number): string {
  const player = playerAt(level);
  if (game instanceof CitizensGame && game.awaiting === 'move')
    return makeUci(citizensMove(game, player, seed));
  if (game instanceof BartlebyGame && game.actions.length > 0)
    return bartlebyMove(game, player, seed);
  throw new Error('No move is awaited.');
}

/**
 * A quick opinion when a move is awaited: centipawns in White's view, with wins beyond ±10000.
 * It judges the round alone, never next round's army, so that successive scores can be compared.
 */
export function assess(game: Game<Story>): { score: number; best: string } {
  if (game instanceof CitizensGame && game.awaiting === 'move') {
    const { move, score } = decide(game.board, game.moves, game.moveCount, ROUND, REVIEWER, 0);
    return { score: forMover(game.board, score), best: makeUci(move) };
  }
  if (game instanceof BartlebyGame && game.awaiting === 'move') {
    const { best, score } = weighActions(game, new BartlebyKnowledge(game), REVIEWER, 0);
    return { score: forMover(game.board, score), best };
  }
  throw new Error('No move is awaited.');
}
