import type { Session, SessionHead } from '../engine/session';
import type { Summary } from '../engine/summary';
import type { Database } from './database';
import { makeEventLines, parseEventLines } from './event-lines';
import {
  HEAD_COLUMNS,
  headColumns,
  makeHead,
  parseHead,
  summaryColumns,
  type HeadRow,
} from './session-rows';
import { statement } from './statements';

export class ConflictError extends Error {
  override name = 'ConflictError';
}

function assignments(columns: object): string {
  return Object.keys(columns)
    .map((name) => `${name} = :${name}`)
    .join(', ');
}

/** Sessions one at a time. Each method is one transaction, or part of its caller's. */
export class SessionStore {
  constructor(private readonly db: Database) {}

  /** Adds a session, or replaces the one with its id. */
  put(session: Session, summary: Summary): void {
    const columns = { ...headColumns(session), ...summaryColumns(session.events.length, summary) };
    const names = Object.keys(columns);
    this.db.transaction(() => {
      this.remove(session.id);
      const { lastInsertRowid } = statement(
        this.db,
        `INSERT INTO sessions (${names.join()}) VALUES (${names.map((name) => `:${name}`).join()})`,
      ).run(columns);
      statement(this.db, 'INSERT INTO histories VALUES (?, ?, ?)').run(
        lastInsertRowid,
        makeHead(session),
        makeEventLines(session.events),
      );
    })();
  }

  /** Stores the last of a session's events, durably, or throws and changes nothing. */
  append(session: Session, summary: Summary): void {
    const { id, events } = session;
    const columns = {
      ...summaryColumns(events.length, summary),
      updated_at: session.updatedAt,
      seconds: session.seconds,
    };
    this.db.transaction(() => {
      const key = statement(
        this.db,
        `UPDATE sessions SET ${assignments(columns)} WHERE id = :id AND event_count = :event_count - 1 RETURNING key`,
      )
        .pluck()
        .get({ ...columns, id });
      if (key === undefined) throw new ConflictError(`Session ${id} was changed elsewhere.`);
      statement(this.db, 'UPDATE histories SET events = events || ? WHERE session = ?').run(
        makeEventLines(events.slice(-1)),
        key,
      );
    })();
  }

  /** Changes what is said about a session, never what happened in it. False if it is not there. */
  annotate(id: string, changes: Partial<Omit<SessionHead, 'id' | 'setup'>>): boolean {
    return this.db
      .transaction(() => {
        const found = this.find(id);
        if (!found) return false;
        const head = { ...found, ...changes };
        const columns = headColumns(head);
        const key = statement(
          this.db,
          `UPDATE sessions SET ${assignments(columns)} WHERE id = :id RETURNING key`,
        )
          .pluck()
          .get(columns);
        statement(this.db, 'UPDATE histories SET head = ? WHERE session = ?').run(
          makeHead(head),
          key,
        );
        return true;
      })
      .immediate();
  }

  remove(id: string): void {
    statement(this.db, 'DELETE FROM sessions WHERE id = ?').run(id);
  }

  find(id: string): Session | null {
    const row = statement<[string], HeadRow & { events: string }>(
      this.db,
      `SELECT ${HEAD_COLUMNS}, events FROM sessions JOIN histories ON session = key WHERE id = ?`,
    ).get(id);
    return row ? { ...parseHead(row), events: parseEventLines(row.events) } : null;
  }
}
