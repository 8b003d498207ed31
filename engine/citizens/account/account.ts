import {
  LEAST_MISTAKE,
  LEAST_STEP,
  tenths,
  type Assessment,
  type Mistake,
} from '../../core/assessment';
import type { GameEvent } from '../../core/events';
import type { Scenario } from '../scenario';
import { mistakeIn, THOROUGH } from './mistakes';
import { Tracker, type Basis } from './tracker';

/** Why a life went as it did, in points of the chance of winning it: even + start + own + luck = now. */
export interface Account extends Assessment {
  even: number;
  birth: number;
  now: number;
  start: number;
  own: number;
  luck: number;
  /** An `own` within this of zero is no difference that can be measured. */
  margin: number;
  movesByHand: number;
  moves: number;
  /** The chance as each round began. */
  rounds: number[];
}

/** Entropy's replies to average over. A move by hand gets more, as its step is booked to a person. */
const REPLIES = { few: 4, many: 40 };
/** Points. A move by hand after which the chance falls this far is looked into. */
const SUSPECT = 1.5;
const MOST_SUSPECTS = 30;

/**
 * Every event moves the chance by a step. A move's step ends at the average over what Entropy could
 * have replied, and the reply's own step is luck. So the steps of the moves by hand are Xin's own.
 */
export function account(scenario: Scenario, events: readonly GameEvent[], basis: Basis): Account {
  const tracker = new Tracker(scenario, basis);
  const { game } = tracker;
  const chances = [100 * basis.birth];
  const byHand: { event: number; step: number }[] = [];
  let moves = 0;
  for (const [index, event] of events.entries()) {
    const before = chances[index];
    const xins = event.type === 'move' && game.turn === 'white';
    const own = xins && !event.by;
    tracker.apply(event);
    let after = 100 * tracker.chance(own ? repliesAt(before) : REPLIES.few);
    // A large step from few replies may be only the luck of which were asked for.
    if (xins && !own && Math.abs(after - before) > SUSPECT)
      after = 100 * tracker.chance(REPLIES.many);
    chances.push(after);
    if (xins) moves++;
    if (own) byHand.push({ event: index, step: after - before });
  }

  const suspects = byHand
    .filter(({ step }) => step <= -SUSPECT)
    .sort((a, b) => a.step - b.step)
    .slice(0, MOST_SUSPECTS);
  const found = mistakesAmong(new Set(suspects.map(({ event }) => event)), scenario, events, basis);
  for (const { mistake, left } of found) chances[mistake.event + 1] = left;
  const [even, birth, now] = [100 * basis.even, chances[0], chances[events.length]].map(tenths);
  const own = tenths(byHand.reduce((sum, { step }) => sum + step, 0));
  // Any step may be the model's error, but only so far, and not one that was looked into and stood.
  const scatter = Math.sqrt(
    byHand
      .filter(({ event }) => !found.some(({ mistake }) => mistake.event === event))
      .reduce((sum, { step }) => sum + Math.min(LEAST_MISTAKE ** 2, step ** 2), 0),
  );
  return {
    even,
    birth,
    now,
    start: tenths(birth - even),
    own,
    luck: tenths(now - birth - own),
    margin: tenths(Math.max(LEAST_STEP, 2 * scatter)),
    movesByHand: byHand.length,
    moves,
    rounds: tracker.starts.map((chance) => tenths(100 * chance)),
    mistakes: found.map(({ mistake }) => mistake),
    chances: chances.map(tenths),
  };
}

/** Where the life is all but decided, no reply can change much. */
function repliesAt(chance: number): number {
  const doubt = Math.min(chance, 100 - chance);
  return Math.round(Math.min(REPLIES.many, REPLIES.few + 2 * doubt));
}

function mistakesAmong(
  suspects: Set<number>,
  scenario: Scenario,
  events: readonly GameEvent[],
  basis: Basis,
): { mistake: Mistake; left: number }[] {
  const tracker = new Tracker(scenario, basis);
  return events.flatMap((event, index) => {
    const mistake = suspects.has(index) && event.type === 'move' && mistakeIn(tracker, event.move);
    tracker.apply(event);
    return mistake || [];
  });
}

/** The chance after these events, more exactly than an account has time for at every one. */
export function chanceAfter(
  scenario: Scenario,
  events: readonly GameEvent[],
  basis: Basis,
): number {
  const tracker = new Tracker(scenario, basis);
  for (const event of events) tracker.apply(event);
  return tenths(100 * tracker.chance(THOROUGH));
}
