import { randomBytes } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { canonical } from '../../engine/formats/canonical';
import { rootOf, type Session, type SessionHead } from '../../engine/games/session';
import type { StudyEntry } from '../../engine/games/study';
import type { Summary } from '../../engine/games/summary';
import { takeBacksOf } from '../../engine/records/lines';
import { annotated } from '../../engine/records/reconcile';
import { studied } from '../../engine/records/study';
import { DamageError, isDamage, unlessDamaged } from '../base/damage';
import type { Database } from '../base/connection';
import { makeEventLines, parseEventLines } from './event-lines';
import { whereClause, type Filter } from './filter';
import { noteFormerIds } from './former-ids';
import {
  HEAD_COLUMNS,
  headColumns,
  inheritedColumn,
  makeHead,
  parseHead,
  summaryColumns,
  type HeadRow,
} from './session-rows';
import { statement } from '../base/statements';
import { checkSum } from '../base/stored-json';

export class ConflictError extends Error {
  override name = 'ConflictError';
}

/** Adding an event rewrites at most this many. */
const PART = 1000;

const NEXT_TOUCH = "(SELECT coalesce(max(touched), 0) + 1 FROM sessions WHERE status = 'playing')";

/** The ids that may be `:root` or a fork of it. */
export const IN_FAMILY = "(id = :root OR (id > :root || '~' AND id < :root || '~g'))";

/** A session's event lines, in a query that joins `sessions` and `histories`. */
export const ALL_EVENTS = `events || coalesce(
  (SELECT group_concat(events, '' ORDER BY part) FROM sequels WHERE session = key), '')`;

/** A session, or why it cannot be read. */
export type ReadSession = { id: string; session: Session } | { id: string; cause: string };

function assignments(columns: object): string {
  return Object.keys(columns)
    .map((name) => `${name} = :${name}`)
    .join(', ');
}

/** Sessions one at a time. Each method is one transaction, or part of its caller's. */
export class SessionStore {
  /** The latest annotation: its session, its writer, and the edits that it left. */
  private lastEdit = { id: '', writer: '', edits: '' };

  constructor(private readonly db: Database) {}

  /**
   * Adds a session, or replaces the one with its id, also in the bin. It becomes the latest
   * played, unless `touched` gives it another place in that order.
   */
  put(session: Session, summary: Summary, touched?: number): void {
    const [head, events] = [makeHead(session), makeEventLines(session.events)];
    const columns = {
      ...headColumns(session),
      ...summaryColumns(session.events.length, summary),
      inherited: inheritedColumn(session),
      head_sum: crc32(head),
      events_sum: crc32(events),
    };
    const names = Object.keys(columns);
    this.db.transaction(() => {
      this.remove(session.id);
      statement(this.db, 'DELETE FROM bin WHERE id = ?').run(session.id);
      const { lastInsertRowid } = statement(
        this.db,
        `INSERT INTO sessions (${names.join()}, touched)
         VALUES (${names.map((name) => `:${name}`).join()}, coalesce(:touched, ${NEXT_TOUCH}))`,
      ).run({ ...columns, touched: touched ?? null });
      statement(this.db, 'INSERT INTO histories VALUES (?, ?, ?)').run(
        lastInsertRowid,
        head,
        events,
      );
      noteFormerIds(this.db, session);
    })();
  }

  /** Stores the last of a session's events, durably, or throws and changes nothing. */
  append(session: Session, summary: Summary): void {
    const { id, events } = session;
    const line = makeEventLines(events.slice(-1));
    const part = Math.floor((events.length - 1) / PART);
    this.db
      .transaction(() => {
        const row = statement<[string, number, number], { key: number; events_sum: number | null }>(
          this.db,
          'SELECT key, events_sum FROM sessions WHERE id = ? AND event_count = ? AND take_backs = ?',
        ).get(id, events.length - 1, takeBacksOf(session));
        if (!row) throw new ConflictError(`Session ${id} was changed elsewhere.`);
        const { key } = row;
        const columns = {
          ...summaryColumns(events.length, summary),
          updated_at: session.updatedAt,
          seconds: session.seconds,
          events_sum: row.events_sum === null ? null : crc32(line, row.events_sum),
        };
        statement(
          this.db,
          `UPDATE sessions SET ${assignments(columns)}, touched = ${NEXT_TOUCH} WHERE key = :key`,
        ).run({ ...columns, key });
        statement(
          this.db,
          part === 0
            ? 'UPDATE histories SET events = events || :line WHERE session = :key'
            : `INSERT INTO sequels VALUES (:key, :part, :line)
               ON CONFLICT DO UPDATE SET events = events || :line`,
        ).run({ key, part, line });
      })
      .immediate();
  }

  /** Changes what is said about a session, never what happened in it. False if it is not there. */
  annotate(id: string, changes: Partial<Omit<SessionHead, 'id' | 'setup'>>): boolean {
    return this.edit(id, (head, writer) => annotated(head, changes, writer));
  }

  /** As `annotate`, for comments, arrows and variations. */
  study(id: string, changes: StudyEntry[]): boolean {
    return this.edit(id, (head, writer) => studied(head, changes, writer));
  }

  private edit(id: string, change: (head: SessionHead, writer: string) => SessionHead): boolean {
    const editsOf = ({ edits, study }: SessionHead): string =>
      canonical([edits, study?.map((entry) => entry.edits)]);
    return this.db
      .transaction(() => {
        const found = this.find(id);
        if (!found) return false;
        // A run of keystrokes has one writer. Any other edit has a new one, since a name kept
        // for this computer would be used twice after a restore, or on a copied data folder.
        const last = this.lastEdit;
        const goesOn = last.id === id && last.edits === editsOf(found);
        const writer = goesOn ? last.writer : randomBytes(6).toString('hex');
        const changed = change(found, writer);
        this.rewrite(changed);
        this.lastEdit = { id, writer, edits: editsOf(changed) };
        return true;
      })
      .immediate();
  }

  /** Replaces a stored session's head as it is, with no edit counted. Its events must still replay. */
  rewrite(changed: SessionHead): void {
    const head = makeHead(changed);
    const columns = { ...headColumns(changed), head_sum: crc32(head) };
    this.db.transaction(() => {
      const key = statement(
        this.db,
        `UPDATE sessions SET ${assignments(columns)} WHERE id = :id RETURNING key`,
      )
        .pluck()
        .get(columns);
      statement(this.db, 'UPDATE histories SET head = ? WHERE session = ?').run(head, key);
      noteFormerIds(this.db, changed);
    })();
  }

  /** Without a trace. What a user deletes goes to the bin instead. */
  remove(id: string): void {
    statement(this.db, 'DELETE FROM sessions WHERE id = ?').run(id);
  }

  /** Throws a `DamageError` that names a session which is there but cannot be read. */
  find(id: string): Session | null {
    const row = statement<[string], HeadRow & { events: string | null; events_sum: number | null }>(
      this.db,
      `SELECT ${HEAD_COLUMNS}, events_sum, ${ALL_EVENTS} AS events
       FROM sessions LEFT JOIN histories ON session = key WHERE id = ?`,
    ).get(id);
    if (!row) return null;
    const what = `Session ${id}`;
    if (row.events === null) throw new DamageError(what, 'its history is missing');
    checkSum(what, row.events, row.events_sum);
    const events = parseEventLines(what, row.events);
    if (events.length !== row.event_count) throw new DamageError(what, 'events are missing');
    return { ...parseHead(row), events };
  }

  /** Every match, newest first, going on past those that cannot be read. */
  *each(filter: Filter = {}): Generator<ReadSession> {
    const [clause, values] = whereClause(filter);
    const ids = this.db
      .prepare<unknown[], string>(
        `SELECT id FROM sessions ${clause} ORDER BY started_at DESC, id DESC`,
      )
      .pluck()
      .all(values);
    for (const id of ids) {
      try {
        const session = this.find(id);
        if (session) yield { id, session };
      } catch (error) {
        if (!isDamage(error)) throw error;
        yield { id, cause: error.message };
      }
    }
  }

  /** The session with this id, and every fork of it. */
  family(root: string): Session[] {
    return statement<[{ root: string }], string>(
      this.db,
      `SELECT id FROM sessions WHERE ${IN_FAMILY}`,
    )
      .pluck()
      .all({ root })
      .filter((id) => rootOf(id) === root)
      .flatMap((id) => this.find(id) ?? []);
  }

  /** The sessions that began in this millisecond, or only those of them that had a take-back. */
  begunAt(time: number, takenBack: boolean): Session[] {
    const sql = takenBack
      ? 'SELECT id FROM sessions INDEXED BY sessions_taken_back WHERE started_at = ? AND take_backs > 0'
      : 'SELECT id FROM sessions WHERE started_at = ?';
    return statement<[number], string>(this.db, sql)
      .pluck()
      .all(time)
      .flatMap((id) => unlessDamaged(() => this.find(id)) ?? []);
  }

  statusOf(id: string): unknown {
    return statement(this.db, 'SELECT status FROM sessions WHERE id = ?').pluck().get(id);
  }

  hasSums(id: string, head: number | null, events: number | null): boolean {
    const sql = 'SELECT 1 FROM sessions WHERE id = ? AND head_sum = ? AND events_sum = ?';
    return statement(this.db, sql).get(id, head, events) !== undefined;
  }

  /** A session's place in the order of play, for `put`. */
  touched(id: string): number {
    const found = statement(this.db, 'SELECT touched FROM sessions WHERE id = ?').pluck().get(id);
    return Number(found ?? 0);
  }
}
