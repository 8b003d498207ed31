import { actionName } from '../../../engine/bartleby/actions';
import { BartlebyGame } from '../../../engine/bartleby/game';
import { bartlebyMove, bestAction } from '../../../engine/bartleby/player';
import { USUAL_OPTIONS, type Options } from '../../../engine/bartleby/story';
import { SIDES } from '../../../engine/chess/pieces';
import { luckOf } from '../../../engine/players/luck';
import type { Player } from '../../../engine/players/skills';
import { Journal, nameFor } from './journal';
import { Tally } from './tally';

interface Entrant extends Player {
  /** Its Bartleby never leaves the square that he was placed on, unless nothing else is allowed. */
  staysHome?: boolean;
}

/** The results of `first`, who is White and Black by turns. Games are played out. */
export async function bartlebyMatch(
  first: Entrant,
  second: Entrant,
  games: number,
  { options = USUAL_OPTIONS, firstSeed = 0 }: { options?: Options; firstSeed?: number } = {},
): Promise<Tally> {
  const journal = new Journal<number>(nameFor('bartleby', [first, second, options, firstSeed]));
  const tally = new Tally();
  for (let index = 0; index < games; index++)
    tally.add(await journal.at(index, () => pointsOf(first, second, options, firstSeed + index)));
  return tally;
}

function pointsOf(first: Entrant, second: Entrant, options: Options, seed: number): number {
  const side = SIDES[seed % 2];
  const game = new BartlebyGame(options);
  while (game.awaiting) {
    const entrant = game.turn === side ? first : second;
    game.apply(game.chance(seed) ?? { type: 'move', move: moveOf(game, entrant, seed) });
  }
  const { status } = game.story();
  return status === 'draw' ? 0.5 : Number(status === `${side}-won`);
}

function moveOf(game: BartlebyGame, entrant: Entrant, seed: number): string {
  const { skill, knowing, staysHome } = entrant;
  const luck = luckOf(seed, game.at);
  const others = game.actions.filter(({ kind }) => kind !== 'step');
  return staysHome && skill && others.length > 0
    ? actionName(bestAction(game, others, { skill, knowing }, luck))
    : bartlebyMove(game, entrant, luck);
}
