/**
 * A backup that holds only the rows which differ from a whole one beside it, its base. It is a database
 * with the same tables, so it can be salvaged without that base, and a checksum follows its last page.
 */
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { connect, readDatabase, type Database } from './base/connection';
import { DamageError } from './base/damage';
import { openImage, PAGE, readImage } from './base/image';
import { columnsOf, tablesOf } from './database';

const OWN_TABLES = `
  CREATE TABLE changes_base (name TEXT NOT NULL, sum INTEGER NOT NULL, sessions INTEGER NOT NULL);
  -- The base's rows that have gone or changed. Only salvage needs the key, having other rowids.
  CREATE TABLE changes_gone (source TEXT NOT NULL, position INTEGER NOT NULL, key TEXT NOT NULL);
`;
const SUM_BYTES = 4;

interface Base {
  name: string;
  sum: number;
  /** How many there are with the changes. */
  sessions: number;
}

export function isChanges(path: string): boolean {
  return path.endsWith('.changes');
}

function sumOfFile(path: string): number {
  const [fd, piece] = [openSync(path, 'r'), Buffer.alloc(256 * PAGE)];
  try {
    let [sum, length] = [0, 0];
    while ((length = readSync(fd, piece)) > 0) sum = crc32(piece.subarray(0, length), sum);
    return sum;
  } finally {
    closeSync(fd);
  }
}

const namesIn = (db: Database, table: string): string[] =>
  ['rowid', ...columnsOf(db, table)].map((name) => `"${name}"`);

/** SQL for a row's primary key, as one text. */
function keyOf(db: Database, table: string): string {
  const sql = `SELECT 'quote("' || name || '")' FROM pragma_table_info(?) WHERE pk ORDER BY pk`;
  return db.prepare(sql).pluck().all(table).join(" || ',' || ") || 'quote(rowid)';
}

function compare(db: Database, table: string): void {
  const names = namesIn(db, table);
  const [now, then] = ['a', 'b'].map((side) => names.map((name) => `${side}.${name}`).join());
  db.exec(`
    INSERT INTO main."${table}" (${names.join()}) SELECT ${now} FROM live."${table}" a
    WHERE NOT EXISTS (SELECT 1 FROM base."${table}" b WHERE (${then}) IS (${now}) AND b.rowid = a.rowid);
    INSERT INTO changes_gone SELECT '${table}', rowid, ${keyOf(db, table)} FROM base."${table}"
    WHERE rowid IN (SELECT rowid FROM main."${table}") OR rowid NOT IN (SELECT rowid FROM live."${table}");
  `);
}

/** The bytes of a file of changes. Throws if they would be more than `most`, or the versions differ. */
export function changesSince(base: string, live: string, most: number): Buffer {
  const sum = sumOfFile(base);
  const db = connect(':memory:');
  try {
    db.pragma('foreign_keys = OFF');
    db.pragma('temp_store = MEMORY');
    db.pragma(`max_page_count = ${Math.ceil(most / PAGE)}`);
    db.prepare('ATTACH ? AS base').run(base);
    db.prepare('ATTACH ? AS live').run(live);
    // One transaction sees one moment of the live database, whatever is played meanwhile.
    db.transaction(() => {
      const [version, before] = ['live', 'base'].map((name) =>
        Number(db.pragma(`${name}.user_version`, { simple: true })),
      );
      if (version !== before) throw new Error(`${base} is of another version.`);
      db.pragma(`user_version = ${version}`);
      const definitions =
        "SELECT sql FROM live.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
      db.exec(db.prepare(definitions).pluck().all().join(';'));
      const tables = tablesOf(db);
      db.exec(OWN_TABLES);
      for (const table of tables) compare(db, table);
      // Salvage needs all of a session that has changed.
      for (const table of ['histories', 'sequels']) {
        const names = namesIn(db, table).join();
        db.exec(`INSERT OR IGNORE INTO main.${table} (${names}) SELECT ${names} FROM live.${table}
          WHERE session IN (SELECT key FROM main.sessions)`);
      }
      const about = 'INSERT INTO changes_base SELECT ?, ?, count(*) FROM live.sessions';
      db.prepare(about).run(basename(base), sum);
    })();
    const [image, trailer] = [db.serialize(), Buffer.alloc(SUM_BYTES)];
    trailer.writeUInt32BE(crc32(image));
    return Buffer.concat([image, trailer]);
  } finally {
    db.close();
  }
}

/** Throws unless every byte is as it was written. */
export function readChanges<Result>(path: string, read: (db: Database) => Result): Result {
  const bytes = readFileSync(path);
  const end = bytes.length - SUM_BYTES;
  if (end < PAGE || crc32(bytes.subarray(0, end)) !== bytes.readUInt32BE(end)) {
    throw new DamageError(path, 'it does not match its checksum');
  }
  return readDatabase(path, read);
}

/** Throws if the changes are damaged or their base is gone. It does not read the base. */
export function baseOf(path: string): Base & { file: string } {
  const [base] = readChanges(path, (db) =>
    db.prepare<[], Base>('SELECT * FROM changes_base').all(),
  );
  const file = join(dirname(path), basename(base.name));
  if (!existsSync(file)) {
    throw new DamageError(
      path,
      `it holds only what changed since ${base.name}, which is not beside it`,
    );
  }
  return { ...base, file };
}

/** Throws unless both files are as they were when the changes were written. Returns the base's path. */
export function checkChanges(path: string): string {
  const { file, sum } = baseOf(path);
  if (sumOfFile(file) !== sum) throw new DamageError(file, 'it does not match its checksum');
  return file;
}

/** The whole database that a backup of either kind stands for, in the version that wrote it. */
export function wholeImage(path: string): Buffer {
  if (!isChanges(path)) return readImage(path);
  const db = openImage(readImage(checkChanges(path)));
  try {
    db.pragma('foreign_keys = OFF');
    db.prepare('ATTACH ? AS changes').run(path);
    for (const table of tablesOf(db)) {
      const names = namesIn(db, table).join();
      db.exec(`
        DELETE FROM main."${table}" WHERE rowid IN (SELECT position FROM changes_gone WHERE source = '${table}');
        INSERT OR REPLACE INTO main."${table}" (${names}) SELECT ${names} FROM changes."${table}";
      `);
    }
    return db.serialize();
  } finally {
    db.close();
  }
}

/** Removes from another database than the base the rows that the changes say have gone. */
export function removeGone(path: string, db: Database, tables: string[]): void {
  readChanges(path, (changes) => {
    const keys = changes.prepare('SELECT key FROM changes_gone WHERE source = ?').pluck();
    for (const table of tables) {
      db.prepare(
        `DELETE FROM "${table}" WHERE ${keyOf(db, table)} IN (SELECT value FROM json_each(?))`,
      ).run(JSON.stringify(keys.all(table)));
    }
  });
}
