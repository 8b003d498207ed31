import { makeCsv } from '../records/csv';
import { LANGUAGES, type Language } from '../settings';

/** The group that visitors' sessions are filed under. */
export const EXHIBIT_GROUP = 'Exhibit';

/** Where a visitor can be when they walk away. */
export const PLACES = [
  'menu',
  'first_round',
  'later_round',
  'bartleby',
  'game_over',
  'closing',
] as const;
export type Place = (typeof PLACES)[number];

/** All that is known of a visit: nothing that could tell who made it. */
export interface Visit {
  /** The local date, as 2026-12-25. */
  day: string;
  seconds: number;
  place: Place;
  language: Language;
}

export type VisitDay = {
  day: string;
  visits: number;
  mean_seconds: number;
  longest_seconds: number;
} & Record<`left_at_${Place}` | `language_${Language}`, number>;

export function visitsCsv(days: VisitDay[]): string {
  const counts = [
    ...PLACES.map((place) => `left_at_${place}`),
    ...LANGUAGES.map((code) => `language_${code}`),
  ];
  return makeCsv(['day', 'visits', 'mean_seconds', 'longest_seconds', ...counts], days);
}
