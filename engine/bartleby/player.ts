import { toOf } from '../chess/move';
import { SIDES } from '../chess/pieces';
import { mix } from '../core/chance';
import { decideDeeply, searchesDeeply } from '../players/deep/search';
import { anyOf } from '../players/luck';
import { decide } from '../players/search/decide';
import type { Player, Skill } from '../players/skills';
import { actionName, type Deed } from './actions';
import type { BartlebyGame } from './game';
import {
  BartlebyKnowledge,
  choiceOf,
  HEEDLESS,
  hindrance,
  influenceOf,
  STRIDES,
} from './knowledge';
import { bestStep } from './march';

/** The placement, free step or move of whichever side is awaited. */
export function bartlebyMove(game: BartlebyGame, player: Player, luck: number): string {
  const { actions } = game;
  const { skill, knowing } = player;
  const placing = game.awaiting === 'placement';
  if (!skill || (placing && !knowing)) return actionName(actions[anyOf(actions.length, luck)]);
  if (placing) return place(game, skill, luck);
  const to = knowing && game.options.step === 'free' ? bestStep(game, luck) : null;
  if (to !== null) return actionName({ kind: 'step', to });
  return actionName(bestAction(game, game.turnActions, { skill, knowing }, luck));
}

/** A piece that has yet to roll is taken for willing: if it refuses, the next best is asked for. */
export function bestAction(
  game: BartlebyGame,
  deeds: Deed[],
  { skill, knowing }: Player & { skill: Skill },
  luck: number,
): Deed {
  if (deeds.length === 1) return deeds[0];
  const stride = skill.deep ? STRIDES.marching : STRIDES.idle;
  const knowledge = knowing ? new BartlebyKnowledge(game, stride) : HEEDLESS;
  const choices = Int32Array.from(deeds, choiceOf);
  const { move } = searchesDeeply(skill, luck)
    ? decideDeeply(game.board, choices, knowledge, skill, luck)
    : decide(game.board, choices, choices.length, knowledge, skill, luck);
  return deeds[choices.indexOf(move)];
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
