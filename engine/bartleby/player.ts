import { toOf } from '../chess/move';
import { SIDES } from '../chess/pieces';
import { mix } from '../core/chance';
import { decideDeeply, searchesDeeply } from '../players/deep/search';
import { anyOf } from '../players/luck';
import { decide } from '../players/search/decide';
import type { Player, Skill } from '../players/skills';
import { actionName } from './actions';
import type { BartlebyGame } from './game';
import {
  BartlebyKnowledge,
  choiceOf,
  HEEDLESS,
  hindrance,
  influenceOf,
  STRIDES,
} from './knowledge';

/** The placement or move of whichever side is awaited. */
export function bartlebyMove(
  game: BartlebyGame,
  { skill, knowing }: Player,
  luck: number,
  stride = skill?.deep ? STRIDES.marching : STRIDES.idle,
): string {
  const { actions } = game;
  const placing = game.awaiting === 'placement';
  if (!skill || actions.length === 1 || (placing && !knowing))
    return actionName(actions[anyOf(actions.length, luck)]);
  if (placing) return place(game, skill, luck);
  const deeds = game.turnActions;
  const knowledge = knowing ? new BartlebyKnowledge(game, stride) : HEEDLESS;
  const choices = Int32Array.from(deeds, choiceOf);
  const { move } = searchesDeeply(skill, luck)
    ? decideDeeply(game.board, choices, knowledge, skill, luck)
    : decide(game.board, choices, choices.length, knowledge, skill, luck);
  return actionName(deeds[choices.indexOf(move)]);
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
