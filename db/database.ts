import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './migrations';

export type Database = Sqlite.Database;

const WAL_BYTES_KEPT = 8 * 1024 * 1024;

export class NewerDatabaseError extends Error {
  override name = 'NewerDatabaseError';

  constructor(file: string, version: number) {
    super(
      `${file} was written by a newer Citizen's Chess (database version ${version}; this one ` +
        `reads up to ${MIGRATIONS.length}). It has been left untouched. Upgrade the app to open it.`,
    );
  }
}

export function schemaVersion(db: Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Through a connection that can change neither the file nor its WAL. */
export function readDatabase<Result>(file: string, read: (db: Database) => Result): Result {
  const db = new Sqlite(file, { readonly: true });
  try {
    return read(db);
  } finally {
    db.close();
  }
}

/** Reads the schema and each table's last row: a few pages, however large the database is. */
function glance(db: Database, latest: number): void {
  const version = schemaVersion(db);
  if (version > latest) throw new NewerDatabaseError(db.name, version);
  const tables = db
    .prepare<[], string>(
      "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND NOT wr",
    )
    .pluck()
    .all();
  for (const table of tables) {
    db.prepare(`SELECT * FROM "${table.replaceAll('"', '""')}" ORDER BY rowid DESC LIMIT 1`).get();
  }
}

/** Opens or creates a database and brings its schema up to date. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  // Closing a writer folds the WAL into the file, which must not befall a newer or damaged one.
  if (existsSync(file) && existsSync(`${file}-wal`)) {
    readDatabase(file, (db) => glance(db, migrations.length));
  }
  const db = new Sqlite(file);
  try {
    glance(db, migrations.length);
    db.pragma('journal_mode = WAL');
    // Left unset, WAL mode drops to NORMAL at the first write, and a power cut undoes moves.
    db.pragma('synchronous = FULL');
    // On macOS a plain fsync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    db.pragma('foreign_keys = ON');
    // Or the WAL would stay as large as it grew while a backup held it open.
    db.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
    if (schemaVersion(db) < migrations.length) migrate(db, migrations);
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
