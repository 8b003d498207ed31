import { crc32 } from 'node:zlib';
import { RecordError } from '../engine/core/errors';
import { DamageError, isDamage } from './base/damage';
import { checkShape, schemaVersion } from './database';
import type { Database } from './base/connection';
import { replaySummary } from './history/summaries';
import { ALL_EVENTS } from './history/sessions';
import { storeOn, type Store } from './store';

export interface SessionFault {
  id: string;
  cause: string;
}

const CHECKSUMS_AT_ONCE = 500;

/** Reads every page, which takes seconds in a large database. It may be of any earlier version. */
export function checkStructure(db: Database): void {
  checkShape(db);
  if (schemaVersion(db) < 1) throw new DamageError(db.name, 'it is empty');
  const verdict = String(db.pragma('integrity_check(1)', { simple: true }));
  if (verdict !== 'ok') throw new DamageError(db.name, verdict.replace(/^\*.*\n/, ''));
}

/** Settings, scenarios, lessons and languages, which are few enough to check at every start. */
export function checkDocuments({ settings, scenarios, lessons, catalogues, logos }: Store): void {
  settings.check();
  scenarios.all();
  lessons.all();
  catalogues.all();
  logos.all();
}

/** Why a session cannot be read or replayed, or is listed wrongly, or null if all is well. */
export function sessionFault({ db, sessions }: Store, id: string): string | null {
  return db.transaction(() => {
    try {
      const session = sessions.find(id);
      if (!session) return null;
      const { status } = replaySummary(session);
      const listed = sessions.statusOf(id);
      return status === listed ? null : `It is listed as ${listed}, but replays as ${status}.`;
    } catch (error) {
      if (error instanceof RecordError) return `event ${error.event}: ${error.message}`;
      if (isDamage(error)) return error.message;
      throw error;
    }
  })();
}

export function sessionIds(db: Database): string[] {
  return db.prepare<[], string>('SELECT id FROM sessions').pluck().all();
}

function withSums(db: Database): Database {
  return db.function('crc32', (text) => (typeof text === 'string' ? crc32(text) : -1));
}

/** Throws unless all is well. Only a session that no checksum vouches for has to be replayed. */
export function checkContent(store: Store): void {
  checkDocuments(store);
  store.teams.all();
  store.erasures.all();
  store.marks.all();
  store.nicknames.all();
  store.questions.all();
  store.visits.all();
  store.bin.check();
  const unvouched = withSums(store.db)
    .prepare<[], string>(
      `SELECT id FROM sessions LEFT JOIN histories ON session = key
       WHERE crc32(head) IS NOT head_sum OR crc32(${ALL_EVENTS}) IS NOT events_sum
         OR event_count != length(${ALL_EVENTS}) - length(replace(${ALL_EVENTS}, char(10), ''))`,
    )
    .pluck()
    .all();
  for (const id of unvouched) {
    const fault = sessionFault(store, id);
    if (fault) throw new DamageError(store.db.name, `session ${id}: ${fault.replace(/\.$/, '')}`);
  }
}

export function checkDeeply(db: Database): void {
  checkStructure(db);
  checkContent(storeOn(db));
}

/** Gives checksums to the sessions from before there were any, once they are seen to be sound. */
export function addChecksums(store: Store): void {
  const unchecked = store.db
    .prepare<[], string>('SELECT id FROM sessions WHERE events_sum IS NULL')
    .pluck()
    .all();
  const update = withSums(store.db).prepare(
    `UPDATE sessions SET (head_sum, events_sum) =
       (SELECT crc32(head), crc32(${ALL_EVENTS}) FROM histories WHERE session = key)
     WHERE id = ?`,
  );
  for (let from = 0; from < unchecked.length; from += CHECKSUMS_AT_ONCE) {
    const sound = unchecked
      .slice(from, from + CHECKSUMS_AT_ONCE)
      .filter((id) => !sessionFault(store, id));
    store.db.transaction(() => sound.forEach((id) => update.run(id))).immediate();
  }
}
