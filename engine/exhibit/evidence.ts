/** What the visits show in sum, for the staff screen and the report alike. */
import type { Level } from '../players/levels';
import { answersOf, type Answers } from './answers';
import { USUAL_CHOICES, type Asked } from './questions';
import { CHAPTERS, type Visit } from './visits';

/** With fewer, one family's guesses would pass for the public's. */
export const ENOUGH_GUESSES = 10;

/** The seconds at which each band of visits' lengths begins. */
export const LENGTHS = [0, 30, 60, 120, 180, 300, 600];

/** How far a visit got. `other` began no staged life, and `unknown` is from release 0.1.0. */
export const LAST_STEPS = ['question', ...CHAPTERS, 'end', 'other', 'unknown'] as const;
type LastStep = (typeof LAST_STEPS)[number];

/** The quartiles. */
interface Spread {
  low: number;
  middle: number;
  high: number;
}

/** Those about one set of rules and one level, and so about one truth. */
export interface Guesses {
  scenario: string;
  rules: string;
  level: Level;
  /** The chance of a win at the time, if it was kept. */
  odds?: number;
  count: number;
  /** Once there are enough. */
  spread: Spread | null;
}

export interface Evidence {
  visits: number;
  /** Visits on each day that had any. */
  days: Record<string, number>;
  /** Visits by the hour in which they began. Earlier releases kept none. */
  hours: Record<number, number>;
  seconds: Spread | null;
  /** Visits in each of `LENGTHS`. */
  lengths: number[];
  left: Record<LastStep, number>;
  /** The most guessed first. */
  guesses: Guesses[];
  answers: Answers[];
  /** Release 0.2.0 asked only at the end, with the choices in one order. By `USUAL_CHOICES`. */
  poll: number[];
}

function tally<Key extends PropertyKey>(
  values: Key[],
  keys: readonly Key[] = [],
): Record<Key, number> {
  const counts = Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => {
    const place = share * (sorted.length - 1);
    return Math.round((sorted[Math.floor(place)] + sorted[Math.ceil(place)]) / 2);
  });
  return { low, middle, high };
}

function lastStepOf({ asked, answer, beats, terms, place }: Visit): LastStep {
  if (!beats) return 'unknown';
  if (asked === 'after' || answer) return 'end';
  return beats.at(-1) ?? (asked && !terms && place === 'first_round' ? 'question' : 'other');
}

function guessesOf(visits: Visit[]): Guesses[] {
  const guessed = visits.flatMap(({ guess, terms, odds }) =>
    guess !== undefined && terms?.level ? { ...terms, level: terms.level, guess, odds } : [],
  );
  const groups = Map.groupBy(guessed, ({ rules, level, odds }) => `${rules} ${level} ${odds}`);
  return [...groups.values()]
    .map((group) => {
      const [{ scenario, rules, level, odds }] = group;
      const count = group.length;
      const spread = count < ENOUGH_GUESSES ? null : spreadOf(group.map(({ guess }) => guess));
      return { scenario, rules, level, odds, count, spread };
    })
    .sort((a, b) => b.count - a.count);
}

export function evidenceOf(visits: Visit[], asked: Map<string, Asked>): Evidence {
  const seconds = visits.map((visit) => visit.seconds);
  const bands = seconds.map((length) => LENGTHS.findLastIndex((least) => length >= least));
  return {
    visits: visits.length,
    days: tally(visits.map(({ day }) => day)),
    hours: tally(visits.flatMap(({ hour }) => hour ?? [])),
    seconds: visits.length > 0 ? spreadOf(seconds) : null,
    lengths: Object.values(tally(bands, [...LENGTHS.keys()])),
    left: tally(visits.map(lastStepOf), LAST_STEPS),
    guesses: guessesOf(visits),
    answers: answersOf(visits, asked),
    poll: USUAL_CHOICES.map((choice) => visits.filter(({ answer }) => answer === choice).length),
  };
}
