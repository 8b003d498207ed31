import { actionName } from '../bartleby/actions';
import type { BartlebyGame } from '../bartleby/game';
import { mix } from '../chance';
import { toOf } from '../chess/move';
import { SIDES } from '../chess/pieces';
import {
  BartlebyKnowledge,
  choiceOf,
  HEEDLESS,
  hindrance,
  influenceOf,
} from './knowledge/bartleby';
import type { Knowledge } from './knowledge/chess';
import { anyOf, luckOf } from './luck';
import { decide } from './search/decide';
import type { Player, Skill } from './skills';

/** The placement or move of whichever side is awaited. */
export function bartlebyMove(game: BartlebyGame, { skill, knowing }: Player, seed: number): string {
  const { actions } = game;
  const luck = luckOf(seed, game.at);
  const placing = game.awaiting === 'placement';
  if (!skill || actions.length === 1 || (placing && !knowing))
    return actionName(actions[anyOf(actions.length, luck)]);
  if (placing) return place(game, skill, luck);
  return weighActions(game, knowing ? new BartlebyKnowledge(game) : HEEDLESS, skill, luck).best;
}

/** The best of what is allowed now, and its score for the side to move. */
export function weighActions(
  { board, actions }: BartlebyGame,
  knowledge: Knowledge,
  skill: Skill,
  luck: number,
): { score: number; best: string } {
  const choices = Int32Array.from(actions, choiceOf);
  const { move, score } = decide(board, choices, choices.length, knowledge, skill, luck);
  return { score, best: actionName(actions[choices.indexOf(move)]) };
}

/** From the back rank Bartleby reaches only his own side, so he goes where he hinders it least. */
function place({ board, actions, turn }: BartlebyGame, skill: Skill, luck: number): string {
  const costs = actions.map((action) => {
    const square = toOf(choiceOf(action));
    const whim = anyOf(skill.whim + 1, mix(luck ^ square));
    return hindrance(board, SIDES.indexOf(turn), influenceOf([square])) - whim;
  });
  return actionName(actions[costs.indexOf(Math.min(...costs))]);
}
