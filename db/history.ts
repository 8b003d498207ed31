import type { SessionHead } from '../engine/session';
import type { Database } from './database';
import { where, type Filter } from './filter';
import { HEAD_COLUMNS, parseListed, type HeadRow, type Listed } from './session-rows';

/** The last session of a page; the next page starts after it. */
export type Bookmark = Pick<SessionHead, 'startedAt' | 'id'>;

/** Sessions in the plural: listing and searching. */
export class HistoryStore {
  constructor(private readonly db: Database) {}

  /** Newest first. */
  page(filter: Filter, limit: number, after?: Bookmark): Listed[] {
    const [clause, values] = where(filter, [
      '(started_at, id) < (?, ?)',
      after?.startedAt,
      after?.id,
    ]);
    return this.list(`${clause} ORDER BY started_at DESC, id DESC`, ...values, limit);
  }

  /** Every match, newest first, a page in memory at a time. The database may be written meanwhile. */
  *all(filter: Filter = {}): Generator<Listed> {
    for (
      let page = this.page(filter, 200);
      page.length > 0;
      page = this.page(filter, 200, page.at(-1))
    ) {
      yield* page;
    }
  }

  count(filter: Filter = {}): number {
    const [clause, values] = where(filter);
    return Number(this.db.prepare(`SELECT count(*) FROM sessions ${clause}`).pluck().get(values));
  }

  /** The most recently played first. */
  unfinished(limit: number): Listed[] {
    return this.list("WHERE status = 'playing' ORDER BY updated_at DESC", limit);
  }

  /** What there is to filter by. */
  facets(): { scenarios: string[]; groups: string[] } {
    const distinct = (column: string): string[] =>
      this.db
        .prepare<[], string>(
          `SELECT DISTINCT ${column} FROM sessions WHERE ${column} > '' ORDER BY 1`,
        )
        .pluck()
        .all();
    return { scenarios: distinct('scenario'), groups: distinct('group_name') };
  }

  private list(clauses: string, ...values: unknown[]): Listed[] {
    return this.db
      .prepare<unknown[], HeadRow>(
        `SELECT ${HEAD_COLUMNS} FROM sessions CROSS JOIN histories ON session = key ${clauses} LIMIT ?`,
      )
      .all(...values)
      .map(parseListed);
  }
}
