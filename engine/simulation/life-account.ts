/** The account of a life: how it was played, and how people who play like that fare from each start. */
import { pointsOf } from '../languages/figures';
import { isByHand, judge, type Plays } from '../citizens/account/judge';
import { bornEven, isBornRich, otherStart } from '../citizens/account/starts';
import { CitizensGame } from '../citizens/game';
import type { Scenario } from '../citizens/scenario';
import { LEAST_STEP, tenths } from '../core/assessment';
import type { GameEvent } from '../core/events';
import type { Players } from '../games/session';
import { isWeaker } from '../players/levels';
import { planFor, questionOf, type Question } from './odds';
import { quantile, sum } from './statistics';
import type { Tally } from './tally';

/** How many lives were simulated, and how many of them were won in each round. */
export type Wins = Pick<Tally, 'lives' | 'wins'>;

/** How the lives from one start go. */
export interface Hundred {
  /** Won, in 100. */
  wins: number;
  /** The round by which half of the winners have won, or null if there are none. */
  round: number | null;
}

/** The same two players, born twice. */
export interface TwoStarts {
  levels: Question['levels'];
  /** The levels are too slow for sound odds. */
  rough: boolean;
  /** From the scenario's own start. */
  born: Hundred;
  /** From a full army, or from a lone king if `bornRich`. */
  other: Hundred;
  bornRich: boolean;
  /** Entropy is weaker here than the one that was really played. */
  easier?: boolean;
}

/** What a life's events say, with no simulation. */
export interface Playing {
  plays: Plays | null;
  movesByHand: number;
  moves: number;
  /** Played at a real board. With any, the play is not judged, so nothing can be put down to luck. */
  roundsEntered: number;
  over: boolean;
  won: boolean;
}

/** Chances are in 100, and even + start + own + luck = now. */
export interface LifeAccount extends Playing {
  /** The stand-in's chance at birth: if born even, and as born. */
  even: number;
  birth: number;
  /** The same, for someone who plays as this life was played. */
  asPlayedEven: number;
  asPlayed: number;
  now: number;
  start: number;
  own: number;
  luck: number;
  /** An `own` within this of zero is no difference that can be measured. */
  margin: number;
  /** The stand-in's and Entropy's. */
  levels: Question['levels'];
  rough: boolean;
  /** A person played Entropy, for whom the default level stands in. */
  opponent: boolean;
  /** Whose play `starts` are of: the person's, or the stand-in's if theirs was too little of the life. */
  playedBy: 'person' | 'stand-in';
  starts: TwoStarts;
  /** Against an Entropy of Xin's own level, where this one was too strong for either start. */
  matched: TwoStarts | null;
}

/** In 100. If fewer win even from the better start, the two hundreds show only Entropy's strength. */
const OUTMATCHED = 25;

/** Where the figures come from. Either may have to wait for a simulation. */
export interface Simulations {
  wins(question: Question): Promise<Wins>;
  /** The stand-in's chance from where an unfinished life stands. */
  chanceNow(): Promise<number>;
}

export function playingOf({
  scenario,
  events,
}: {
  scenario: Scenario;
  events: readonly GameEvent[];
}): Playing {
  const game = new CitizensGame(scenario);
  let [moves, movesByHand] = [0, 0];
  for (const event of events) {
    if (event.type === 'move' && game.turn === 'white') moves++;
    if (isByHand(game, event)) movesByHand++;
    game.apply(event);
  }
  const roundsEntered = events.filter(({ type }) => type === 'round').length;
  const plays = movesByHand > 0 && !roundsEntered ? judge(scenario, events) : null;
  return {
    plays,
    movesByHand,
    moves,
    roundsEntered,
    over: !game.awaiting,
    won: game.status === 'xin-won',
  };
}

export function isMostlyComputers({ movesByHand, moves, roundsEntered }: Playing): boolean {
  return !roundsEntered && 2 * movesByHand < moves;
}

/** A life that the computer mostly played is not like one that the person would have. */
export function ownPlay(playing: Playing): Plays | null {
  return isMostlyComputers(playing) ? null : playing.plays;
}

function hundredOf({ lives, wins }: Wins): Hundred {
  const won = sum(wins);
  return { wins: pointsOf(won / lives), round: won > 0 ? quantile({ ...wins }, 0.5) + 1 : null };
}

export async function twoStarts(question: Question, wins: Simulations['wins']): Promise<TwoStarts> {
  const { experiment, rough } = planFor(question);
  const [born, other] = await Promise.all(
    [question.scenario, otherStart(question.scenario)].map(async (scenario) =>
      hundredOf(await wins({ ...question, scenario })),
    ),
  );
  return { levels: experiment.levels, rough, born, other, bornRich: isBornRich(question.scenario) };
}

export async function lifeAccount(
  { scenario, players }: { scenario: Scenario; players: Players },
  playing: Playing,
  { wins, chanceNow }: Simulations,
): Promise<LifeAccount> {
  const question = questionOf(scenario, players);
  const { experiment, rough } = planFor(question);
  const standIn = experiment.levels;
  const plays = ownPlay(playing);
  const played = { ...standIn, xin: plays?.level ?? standIn.xin };
  const chanceOf = async (rules: Scenario, levels: Question['levels']): Promise<number> =>
    hundredOf(await wins({ scenario: rules, levels })).wins;
  const [starts, birth, even, asPlayedEven, now] = await Promise.all([
    twoStarts({ scenario, levels: played }, wins),
    chanceOf(scenario, standIn),
    chanceOf(bornEven(scenario), standIn),
    chanceOf(bornEven(scenario), played),
    playing.over ? 100 * Number(playing.won) : chanceNow(),
  ]);
  const asPlayed = starts.born.wins;
  const own = tenths(asPlayed - birth);
  const mayBeEqual =
    plays && !isWeaker(standIn.xin, plays.low) && !isWeaker(plays.high, standIn.xin);
  const outmatched =
    isWeaker(played.xin, played.entropy) && Math.max(asPlayed, starts.other.wins) < OUTMATCHED;
  const equals = { xin: played.xin, entropy: played.xin };
  return {
    ...playing,
    even,
    birth,
    asPlayedEven,
    asPlayed,
    now,
    start: tenths(birth - even),
    own,
    luck: tenths(now - asPlayed),
    margin: Math.max(LEAST_STEP, mayBeEqual ? Math.abs(own) : 0),
    levels: standIn,
    rough,
    opponent: !players.black.level,
    playedBy: plays ? 'person' : 'stand-in',
    starts,
    matched: outmatched
      ? { ...(await twoStarts({ scenario, levels: equals }, wins)), easier: true }
      : null,
  };
}
