import { PLACES, type Visit, type VisitDay } from '../engine/exhibit/visits';
import { LANGUAGES } from '../engine/settings';
import type { Database } from './database';

export class VisitStore {
  constructor(private readonly db: Database) {}

  /** Stores a visit, over the one with `key` if given, and returns its key. */
  put(visit: Visit, key: number | null): number {
    const { lastInsertRowid } = this.db
      .prepare('INSERT OR REPLACE INTO visits VALUES (:key, :day, :seconds, :place, :language)')
      .run({ ...visit, key });
    return Number(lastInsertRowid);
  }

  /** The latest day first. */
  byDay(): VisitDay[] {
    const counts = [
      ...PLACES.map((place) => `sum(place = '${place}') AS left_at_${place}`),
      ...LANGUAGES.map((code) => `sum(language = '${code}') AS language_${code}`),
    ];
    return this.db
      .prepare<[], VisitDay>(
        `SELECT day, count(*) AS visits, round(avg(seconds)) AS mean_seconds,
           round(max(seconds)) AS longest_seconds, ${counts.join()}
         FROM visits GROUP BY day ORDER BY day DESC`,
      )
      .all();
  }
}
