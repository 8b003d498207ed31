/**
 * The chance of winning a game of Bartleby Chess, between evenly matched players and with a draw
 * counting half. It is the search's score, put on a scale of 0 to 100.
 */
import { fromOf } from '../chess/move';
import { generateMoves, MAX_MOVES } from '../chess/movegen';
import {
  largestSteps,
  LEAST_MISTAKE,
  LEAST_STEP,
  tenths,
  type Assessment,
  type Mistake,
  type TurningPoint,
} from '../core/assessment';
import type { GameEvent } from '../core/events';
import { decide } from '../players/search/decide';
import { forSideToMove } from '../players/search/knowledge';
import { REVIEWER } from '../players/skills';
import { actionName, type Deed } from './actions';
import { BartlebyGame } from './game';
import { influences } from './influence';
import { BartlebyKnowledge, choiceOf } from './knowledge';
import { WINNERS, type Options } from './story';

/** The lead, in centipawns, at which the odds are e to 1. docs/account.md says how it was found. */
const SCALE = 500;
/** Before a roll: how many pieces' best moves are thought of, each in case the last refuses. */
const FALLBACKS = 3;
const COSTLIEST_REFUSALS = 3;
const EVEN = 50;

const moves = new Int32Array(MAX_MOVES);

function best(game: BartlebyGame, deeds: Deed[]): { deed: Deed; chance: number } {
  const choices = Int32Array.from(deeds, choiceOf);
  const knowledge = new BartlebyKnowledge(game);
  const { move, score } = decide(game.board, choices, choices.length, knowledge, REVIEWER, 0);
  const chance = 100 / (1 + Math.exp(-forSideToMove(game.board, score) / SCALE));
  return { deed: deeds[choices.indexOf(move)], chance };
}

/** The best of `deeds`, and the next best in case it refuses, and so on. `first` has been ordered already. */
function expected(
  game: BartlebyGame,
  deeds: Deed[],
  mayRefuse: (square: number) => boolean,
  first?: Deed,
): number {
  let open = deeds;
  let sum = 0;
  for (let tried = 1, likelihood = 1; ; tried++, likelihood /= 2) {
    const { deed, chance } = best(game, first && tried === 1 ? [first] : open);
    const from = fromOf(choiceOf(deed));
    open = open.filter((other) => other.kind !== 'move' || fromOf(other.move) !== from);
    if (deed.kind !== 'move' || !mayRefuse(from) || open.length === 0 || tried === FALLBACKS)
      return sum + likelihood * chance;
    sum += (likelihood / 2) * chance;
  }
}

function beforeRoll(game: BartlebyGame): number {
  const { board, bartlebys, frozen, order, thisTurn } = game;
  const all = [...moves.subarray(0, generateMoves(board, moves, 0))];
  const open = all.filter(
    (move) => !frozen[board.turn].has(fromOf(move)) && !thisTurn.refusing.has(fromOf(move)),
  );
  const deeds = (open.length > 0 ? open : all).map((move): Deed => ({ kind: 'move', move }));
  if (order !== null)
    return expected(game, deeds, (from) => game.unasked.has(from), { kind: 'move', move: order });
  return expected(game, deeds, (from) => bartlebys.some((bartleby) => influences(bartleby, from)));
}

function chanceOf(game: BartlebyGame): number {
  if (game.awaiting === 'placement') return EVEN;
  if (game.awaiting === 'refusals') return beforeRoll(game);
  if (game.awaiting) return expected(game, game.turnActions, (from) => game.unasked.has(from));
  const winner = WINNERS[game.story().status];
  return winner ? 100 * Number(winner === 'white') : EVEN;
}

/** Each of the two moves gets a search to itself, so that neither is seen further than the other. */
function betterThan(game: BartlebyGame, move: string): string | null {
  const played = game.turnActions.find((deed) => actionName(deed) === move);
  const better = best(game, game.turnActions).deed;
  if (!played || played === better) return null;
  const gap = best(game, [better]).chance - best(game, [played]).chance;
  return (game.turn === 'white' ? gap : -gap) < LEAST_MISTAKE ? null : actionName(better);
}

export function assess(options: Options, events: readonly GameEvent[]): Assessment {
  const game = new BartlebyGame(options);
  const chances = [EVEN];
  const mistakes: Mistake[] = [];
  for (const [index, event] of events.entries()) {
    const { turn } = game;
    const byHand = event.type === 'move' && !event.by && game.awaiting === 'move';
    const better = byHand && betterThan(game, event.move);
    game.apply(event);
    const left = tenths(chanceOf(game));
    chances.push(left);
    if (!better) continue;
    // The cost is what the reviewer will find on trying the better move.
    const instead = [...events.slice(0, index), { ...event, move: better }];
    const cost = tenths((chanceAfter(options, instead) - left) * (turn === 'white' ? 1 : -1));
    if (cost >= LEAST_MISTAKE) mistakes.push({ event: index, move: event.move, better, cost });
  }
  return { chances, mistakes };
}

export function chanceAfter(options: Options, events: readonly GameEvent[]): number {
  const game = new BartlebyGame(options);
  for (const event of events) game.apply(event);
  return tenths(chanceOf(game));
}

/** The rolls that cost their side most, costliest first. */
export function costliestRefusals(
  options: Options,
  events: readonly GameEvent[],
  { chances }: Assessment,
): { event: number; cost: number }[] {
  const game = new BartlebyGame(options);
  const rolls = events.flatMap((event, index) => {
    const fall = chances[index] - chances[index + 1];
    const cost = tenths(game.turn === 'white' ? fall : -fall);
    game.apply(event);
    return event.type === 'refusals' && cost >= LEAST_STEP ? { event: index, cost } : [];
  });
  return rolls.sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST_REFUSALS);
}

export function turningPoints(
  options: Options,
  events: readonly GameEvent[],
  assessment: Assessment,
): TurningPoint[] {
  const refusals = costliestRefusals(options, events, assessment);
  return largestSteps(
    assessment,
    refusals.map(({ event }) => event),
  );
}
