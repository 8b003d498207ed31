import { BartlebyGame } from '../../../engine/bartleby/game';
import { bartlebyMove } from '../../../engine/bartleby/player';
import { optionsSchema } from '../../../engine/bartleby/story';
import { SIDES } from '../../../engine/chess/pieces';
import { luckOf } from '../../../engine/players/luck';
import type { Player } from '../../../engine/players/skills';
import { Journal, nameFor } from './journal';
import { Tally } from './tally';

interface Entrant {
  player: Player;
  /** In place of the player's own: see `BartlebyKnowledge`. */
  stride?: number;
}

interface Result {
  points: number;
  /** By entrant: how often its Bartleby stepped. */
  steps: number[];
}

/** The results of `first`, who is White and Black by turns, and each one's steps a game. Games are played out. */
export async function bartlebyMatch(
  first: Entrant,
  second: Entrant,
  games: number,
): Promise<{ tally: Tally; steps: number[] }> {
  const journal = new Journal<Result>(nameFor('bartleby', [first, second]));
  const tally = new Tally();
  const steps = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    const result = await journal.at(seed, () => resultOf([first, second], seed));
    tally.add(result.points);
    for (const entrant of [0, 1]) steps[entrant] += result.steps[entrant] / games;
  }
  return { tally, steps };
}

function resultOf(entrants: Entrant[], seed: number): Result {
  const side = SIDES[seed % 2];
  const game = new BartlebyGame(optionsSchema.parse({}));
  const steps = [0, 0];
  while (game.awaiting) {
    const index = game.turn === side ? 0 : 1;
    const { player, stride } = entrants[index];
    const event = game.chance(seed) ?? {
      type: 'move',
      move: bartlebyMove(game, player, luckOf(seed, game.at), stride),
    };
    if (game.awaiting === 'move' && event.type === 'move' && event.move.startsWith('@'))
      steps[index]++;
    game.apply(event);
  }
  const { status } = game.story();
  return { points: status === 'draw' ? 0.5 : Number(status === `${side}-won`), steps };
}
