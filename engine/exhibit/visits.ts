import { z } from 'zod';
import { makeCsv, type Separator } from '../formats/csv';
import type { Language } from '../languages/languages';
import type { Level } from '../players/levels';
import { ASKINGS, type Answer, type USUAL_CHOICES } from './questions';

/** The group that visitors' sessions are filed under. */
export const EXHIBIT_GROUP = 'Exhibit';

/** Where a visitor can be when they walk away. */
export const EXIT_POINTS = [
  'menu',
  'first_round',
  'later_round',
  'bartleby',
  'game_over',
  'closing',
] as const;
export type ExitPoint = (typeof EXIT_POINTS)[number];

/** The parts of a visit that are counted for staff, in order. Each scene belongs to one. */
export const CHAPTERS = ['born', 'struggle', 'passes', 'why', 'change'] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** Each chapter has an exit point, so that the counts by day still add up to the day's visits. */
export const EXIT_POINT_OF: Record<Chapter, ExitPoint> = {
  born: 'first_round',
  struggle: 'first_round',
  passes: 'later_round',
  why: 'closing',
  change: 'closing',
};

const amount = z.number().min(0).max(1000);

/** What a visitor says along the way. */
export const notesSchema = z
  .object({
    /** How many in 100 win. */
    guess: z.int().min(0).max(100),
    changed: z.object({ inheritance: amount, dividend: amount, floor: amount }),
    /** The latest asking of the question that they saw, answered or not. */
    asked: z.enum(ASKINGS),
  })
  .partial();
export type VisitNotes = z.infer<typeof notesSchema>;

/** What a life is lived under. Between two people it has no level. */
export interface Terms {
  scenario: string;
  rules: string;
  level: Level | null;
}

/** A finished life, as far as strangers may know it. */
export interface VisitEnding {
  won: boolean;
  round: number;
  /** Its last position. */
  fen: string;
}

/** All that is known of a visit: nothing that could tell who made it. */
export interface Visit extends VisitNotes {
  /** The local date, as 2026-12-25. */
  day: string;
  /** The local hour in which it began. Releases up to 0.2.0 kept none. */
  hour?: number;
  seconds: number;
  /** Named as its column is. */
  place: ExitPoint;
  language: Language;
  /** The chapters reached, in order, named as their column is. Like `moves`, absent from the visits of release 0.1.0. */
  beats?: Chapter[];
  /** Made by hand. */
  moves?: number;
  /** Of the life that the guess was about, or else of the first. */
  terms?: Terms;
  /** The chance of a win under those terms, from 0 to 1, as the app had it when the guess was made. */
  odds?: number;
  answers?: Answer[];
  /** To the closing poll of release 0.2.0, which is no half of a pair. */
  answer?: (typeof USUAL_CHOICES)[number];
}

export type VisitDay = {
  day: string;
  visits: number;
  mean_seconds: number;
  longest_seconds: number;
} & Record<`left_at_${ExitPoint}` | `language_${Language}`, number>;

/** These have a column even when nobody chose them, since programs read it. */
export const ALWAYS_COUNTED = ['en', 'es', 'fr'];

export function visitsCsv(days: VisitDay[], separator?: Separator): string {
  const chosen = Object.keys(days.at(0) ?? {}).filter((name) => name.startsWith('language_'));
  const counts = [
    ...EXIT_POINTS.map((place) => `left_at_${place}`),
    ...new Set([...ALWAYS_COUNTED.map((code) => `language_${code}`), ...chosen]),
  ];
  return makeCsv(
    ['day', 'visits', 'mean_seconds', 'longest_seconds', ...counts],
    days,
    false,
    separator,
  );
}
