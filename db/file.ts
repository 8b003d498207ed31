/** What backups and restores ask of a database as a whole file. */
import Sqlite from 'better-sqlite3';
import { DamageError, isDamage } from './base/damage';
import { baseOf, isChanges, readChanges } from './changes';
import { checkShape, schemaVersion } from './database';
import { connect, readDatabase, type Database } from './base/connection';
import { MIGRATIONS } from './migrations';

/** Milliseconds: long enough for a short query elsewhere to finish. */
const BUSY_TIMEOUT = 1000;

/** By SQLite, since a copy of the file would miss what is in its WAL. */
export function copyInto(db: Database, path: string): void {
  db.prepare('VACUUM INTO ?').run(path);
}

/** Moves what is in the WAL to the file, unless that would mean waiting for another connection. */
export function emptyWal(file: string): void {
  const db = connect(file, { timeout: 0, fileMustExist: true });
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    db.close();
  }
}

export function makeSingleFile(db: Database): void {
  db.pragma('journal_mode = DELETE');
}

/** In WAL mode every open connection holds a shared lock, even when idle. */
export function isLocked(file: string): boolean {
  const db = connect(file, { timeout: BUSY_TIMEOUT });
  try {
    db.pragma('locking_mode = EXCLUSIVE');
    db.exec('BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')) return true;
    if (isDamage(error)) return false;
    throw error;
  } finally {
    db.close();
  }
}

function readAnyVersion<Result>(file: string, read: (db: Database) => Result): Result {
  if (isChanges(file)) return readChanges(file, read);
  return readDatabase(file, (db) => {
    if (schemaVersion(db) <= MIGRATIONS.length) checkShape(db);
    if (schemaVersion(db) < 1) throw new DamageError(file, 'it is empty');
    return read(db);
  });
}

function hasColumn(db: Database, name: string): boolean {
  return db.prepare("SELECT name FROM pragma_table_info('sessions')").pluck().all().includes(name);
}

/** As History would list them: release 0.2.0 also had a row for each line that was taken back. */
export function countSessions(file: string): number {
  if (isChanges(file)) {
    const base = baseOf(file);
    // Only so that a base which cannot be read shows here too.
    countSessions(base.file);
    return base.sessions;
  }
  return readAnyVersion(file, (db) => {
    const kept = hasColumn(db, 'replaces') ? 'id NOT IN (SELECT replaces FROM sessions)' : 'true';
    return Number(db.prepare(`SELECT count(*) FROM sessions WHERE ${kept}`).pluck().get());
  });
}

/** How far each session in this very file has come, by id: its events, and a take-back outweighs any number of those. */
export function sessionLengths(file: string): Map<string, number> {
  return readAnyVersion(file, (db) => {
    const takeBacks = hasColumn(db, 'take_backs') ? 'take_backs' : '0';
    const sql = `SELECT id, event_count + ${takeBacks} * 1e9 FROM sessions`;
    return new Map(db.prepare<[], [string, number]>(sql).raw().all());
  });
}
