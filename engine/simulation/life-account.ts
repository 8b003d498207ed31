/** The account of a life as screens and files tell it: its figures, and whose they are. */
import { account, type Account } from '../citizens/account/account';
import type { Basis } from '../citizens/account/tracker';
import type { Scenario } from '../citizens/scenario';
import { LEAST_STEP, type Assessment } from '../core/assessment';
import type { GameEvent } from '../core/events';
import { replay } from '../games/games';
import { lifeIn } from '../games/lives';
import type { Players } from '../games/session';
import { planFor, questionOf, type Odds } from './odds';
import { sum } from './statistics';

export type Figures = Pick<
  Account,
  'even' | 'birth' | 'now' | 'start' | 'own' | 'luck' | 'margin' | 'movesByHand' | 'moves'
>;

export interface LifeAccount extends Figures, Pick<Odds, 'levels' | 'rough'> {
  over: boolean;
  /** A person played Entropy, so `luck` is luck and the opponent. */
  opponent: boolean;
}

interface Life {
  scenario: Scenario;
  players: Players;
}

export function lifeAccount(
  { even, birth, now, start, own, luck, margin, movesByHand, moves }: Figures,
  { scenario, players }: Life,
  over: boolean,
): LifeAccount {
  const { experiment, rough } = planFor(questionOf(scenario, players));
  const whose = { levels: experiment.levels, rough, over, opponent: !players.black.level };
  return { even, birth, now, start, own, luck, margin, movesByHand, moves, ...whose };
}

/** A life's account, and the chances and mistakes that were found on the way to it. */
export interface Accounted {
  account: LifeAccount;
  assessment: Assessment;
}

export function accountFor(life: Life & { events: GameEvent[]; basis: Basis }): Accounted {
  const { scenario, events, basis } = life;
  const over = !replay(lifeIn(scenario), events).awaiting;
  const assessment = account(scenario, events, basis);
  return { account: lifeAccount(assessment, life, over), assessment };
}

/** Of one life or more. The moves are totals, and the rest are means. */
export function averageOf(lives: Figures[]): Figures {
  const total = (name: keyof Figures): number => sum(lives.map((life) => life[name]));
  const mean = (name: keyof Figures): number => total(name) / lives.length;
  // The errors of separate lives partly cancel, but the model's own does not.
  const scatter = Math.hypot(...lives.map(({ margin }) => margin)) / lives.length;
  return {
    even: mean('even'),
    birth: mean('birth'),
    now: mean('now'),
    start: mean('start'),
    own: mean('own'),
    luck: mean('luck'),
    margin: Math.max(LEAST_STEP, scatter),
    movesByHand: total('movesByHand'),
    moves: total('moves'),
  };
}

export interface Walk {
  /** Born even, born as Xin was, after the moves by hand (which may be off the scale), and now. */
  stops: [number, number, number, number];
  /** Between the stops: the start, the moves by hand, and luck. */
  steps: [number, number, number];
}

/** In whole points that add up. Moves that made no measurable difference are left to luck. */
export function walkOf({ even, birth, now, own, margin }: Figures): Walk {
  const [first, second, last] = [even, birth, now].map(Math.round);
  const moved = Math.abs(own) > margin ? Math.round(own) : 0;
  return {
    stops: [first, second, second + moved, last],
    steps: [second - first, moved, last - second - moved],
  };
}
