import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './migrations';

export type Database = Sqlite.Database;

export class NewerDatabaseError extends Error {
  override name = 'NewerDatabaseError';

  constructor(file: string, version: number) {
    super(
      `${file} was written by a newer Citizen's Chess (database version ${version}; this one ` +
        `reads up to ${MIGRATIONS.length}). It has been left untouched. Upgrade the app to open it.`,
    );
  }
}

function schemaVersion(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Opens or creates a database and brings its schema up to date. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  const db = new Sqlite(file);
  try {
    const version = schemaVersion(db);
    if (version > migrations.length) throw new NewerDatabaseError(file, version);
    db.pragma('journal_mode = WAL');
    // Left unset, WAL mode drops to NORMAL at the first write, and a power cut undoes moves.
    db.pragma('synchronous = FULL');
    // On macOS a plain fsync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    db.pragma('foreign_keys = ON');
    if (version < migrations.length) migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function migrate(db: Database, migrations: readonly string[]): void {
  db.transaction(() => {
    // Read again under the lock: another process may have migrated in the meantime.
    for (const sql of migrations.slice(schemaVersion(db))) db.exec(sql);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
