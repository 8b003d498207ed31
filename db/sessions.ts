import type { GameEvent } from '../engine/events';
import type { Session, SessionHead } from '../engine/session';
import type { Summary } from '../engine/summary';
import type { Database } from './database';
import { makeEventLines, parseEventLines } from './event-lines';

interface Row {
  id: string;
  players: string;
  seed: number;
  started_at: number;
  updated_at: number;
  round: number;
  setup: string;
  events: string;
}

export interface Unfinished extends SessionHead {
  round: number;
}

export class ConflictError extends Error {
  override name = 'ConflictError';
}

function parseHead(row: Row): SessionHead {
  return {
    id: row.id,
    setup: JSON.parse(row.setup),
    players: JSON.parse(row.players),
    seed: row.seed,
    startedAt: row.started_at,
    updatedAt: row.updated_at,
  };
}

const WHOLE = 'SELECT * FROM sessions JOIN histories ON session = key';

export class SessionStore {
  constructor(private readonly db: Database) {}

  add(session: Session, summary: Summary): void {
    this.db.transaction(() => {
      const { lastInsertRowid } = this.db
        .prepare(
          `INSERT INTO sessions (id, game, players, seed, started_at, updated_at, event_count, status, round)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        )
        .run(
          session.id,
          session.setup.game,
          JSON.stringify(session.players),
          session.seed,
          session.startedAt,
          session.updatedAt,
          session.events.length,
          summary.status,
          summary.round,
        );
      this.db
        .prepare('INSERT INTO histories VALUES (?, ?, ?)')
        .run(lastInsertRowid, JSON.stringify(session.setup), makeEventLines(session.events));
    })();
  }

  /** Adds an event after the first `at`, durably, or throws and changes nothing. */
  append(id: string, at: number, event: GameEvent, summary: Summary, now: number): void {
    this.db.transaction(() => {
      const key = this.db
        .prepare(
          `UPDATE sessions SET event_count = ?, status = ?, round = ?, updated_at = ?
           WHERE id = ? AND event_count = ? RETURNING key`,
        )
        .pluck()
        .get(at + 1, summary.status, summary.round, now, id, at);
      if (key === undefined) throw new ConflictError(`Session ${id} was changed elsewhere.`);
      this.db
        .prepare('UPDATE histories SET events = events || ? WHERE session = ?')
        .run(makeEventLines([event]), key);
    })();
  }

  find(id: string): Session | null {
    const row = this.db.prepare<[string], Row>(`${WHOLE} WHERE id = ?`).get(id);
    return row ? { ...parseHead(row), events: parseEventLines(row.events) } : null;
  }

  /** The most recently played first. */
  unfinished(limit: number): Unfinished[] {
    return this.db
      .prepare<[number], Row>(`${WHOLE} WHERE status = 'playing' ORDER BY updated_at DESC LIMIT ?`)
      .all(limit)
      .map((row) => ({ ...parseHead(row), round: row.round }));
  }
}
