import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { columnsOf, openDatabase, schemaVersion, tablesOf } from './database';
import { MIGRATIONS } from './migrations';
import { checkDeeply } from './integrity';
import { databaseFile } from './store';
import { temporaryFolder, temporaryStore } from './testing';

const RELEASES = join(import.meta.dirname, 'releases');

const FOUND = JSON.stringify({
  tally: {
    lives: 1,
    plies: 9,
    given: 0,
    collected: 0,
    wins: [1],
    wealth: [{ 0: 1 }],
    outcomes: { won: 1 },
    samples: {},
  },
  results: '1',
});

const document = (table, text) =>
  `INSERT INTO ${table} VALUES ('id', '${text}', ${crc32(`id${text}`)})`;

/** For the tables that a release left empty or did not have. A new table gets a line here. */
const MORE_ROWS = {
  sequels: `
    INSERT INTO sequels SELECT session, 1, substr(events, instr(events, char(10)) + 1)
      FROM histories
      WHERE session IN (SELECT key FROM sessions GROUP BY started_at HAVING count(*) = 1)
      ORDER BY length(events) DESC LIMIT 1;
    UPDATE histories SET events = substr(events, 1, instr(events, char(10)))
      WHERE session IN (SELECT session FROM sequels)`,
  erased: "INSERT INTO erased VALUES ('00000000-0000-4000-8000-000000000001')",
  forebears: `INSERT INTO forebears SELECT id, '${'0'.repeat(64)}', 1, head FROM bin`,
  former_ids: "INSERT INTO former_ids SELECT 'former', id FROM bin",
  devices: document('devices', { team: null, acted: [] }),
  findings: document('findings', FOUND),
  endings: `INSERT INTO endings SELECT NULL, key, coalesce(rules, ''), level, 0, 12,
    'rnbqkbnr/pppppppp/8/8/8/8/8/4K3 w kq - 0 1' FROM visits`,
  keys: document('keys', `"${'1'.repeat(30)}"`),
  gathered: document('gathered', '{"sealedOnly":true,"signers":{},"files":{"a":"b"}}'),
  marks: document(
    'marks',
    '{"lesson":"l","team":"t","student":"s","answers":{},"comment":"","at":1}',
  ),
  questions: document(
    'questions',
    '{"kind":"own","wordings":{"en":{"text":"Fair?","choices":["Yes","No"]}}}',
  ),
  nicknames: document('nicknames', '{"lesson":"l","group":"7B","names":["Robin"]}'),
};

/** A cache, which an upgrade may empty. */
const EXPENDABLE = ['findings'];
/** Columns that an upgrade works out for the rows that it finds. */
const DERIVED = { sessions: ['rules', 'inherited'] };

const rowsOf = (db, table, columns = ['*']) =>
  db.prepare(`SELECT ${columns.join()} FROM ${table} ORDER BY 1`).all();

function fillEmptyTables(db) {
  for (const table of tablesOf(db))
    if (MORE_ROWS[table] && rowsOf(db, table).length === 0) db.exec(MORE_ROWS[table]);
}

/** A copy of the last release before this schema. Up to 0.2.0, of the first that had its tables. */
function releaseFor(version) {
  const copies = readdirSync(RELEASES).map((name) => {
    const folder = temporaryFolder();
    cpSync(join(RELEASES, name, 'database.sqlite'), databaseFile(folder));
    const db = new Sqlite(databaseFile(folder));
    const schema = schemaVersion(db);
    // Nothing was taken back before schema 12.
    if (version < 12 && schema >= 12) db.exec('DELETE FROM sessions WHERE take_backs > 0');
    fillEmptyTables(db);
    db.close();
    return { folder, schema };
  });
  copies.sort((a, b) => a.schema - b.schema);
  return version > 12
    ? copies.findLast(({ schema }) => schema <= version)
    : copies.find(({ schema }) => schema >= version);
}

/** Brings a folder's database to this schema, and names the columns of each table that has rows. */
function advance(folder, version) {
  const db = openDatabase(databaseFile(folder), MIGRATIONS.slice(0, version));
  fillEmptyTables(db);
  const filled = tablesOf(db).filter((table) => rowsOf(db, table).length > 0);
  const columns = Object.fromEntries(filled.map((table) => [table, columnsOf(db, table)]));
  db.close();
  return columns;
}

/** A folder whose database is of this schema or the release's, and holds all that it can of its rows. */
function folderAt(version, release) {
  const folder = temporaryFolder();
  const schema = Math.min(version, release.schema);
  const db = openDatabase(databaseFile(folder), MIGRATIONS.slice(0, schema));
  db.pragma('foreign_keys = OFF');
  db.prepare('ATTACH ? AS released').run(databaseFile(release.folder));
  for (const table of tablesOf(db)) {
    const copy = db.prepare(
      `INSERT INTO main.${table} SELECT ${columnsOf(db, table)} FROM released.${table}`,
    );
    expect(copy.run().changes, `rows of ${table}`).toBeGreaterThan(0);
  }
  db.close();
  return folder;
}

// releases.test.ts shows that a release's own upgrade is right, so every other must end like it.
test.each(MIGRATIONS.map((_, index) => index + 1))(
  'schema %i upgrades with the rows of every table intact',
  (version) => {
    const release = releaseFor(version);
    const folder = folderAt(version, release);
    const columns = advance(folder, version);
    if (version > release.schema) advance(release.folder, version);
    const [{ db }, { db: expected }] = [temporaryStore(folder), temporaryStore(release.folder)];
    expect(schemaVersion(db)).toBe(MIGRATIONS.length);
    checkDeeply(db);
    expect(db.pragma('foreign_key_check')).toEqual([]);
    for (const table of tablesOf(db).filter(
      (each) => columns[each] && !EXPENDABLE.includes(each),
    )) {
      const carried = [...columns[table], ...(DERIVED[table] ?? [])];
      const names = columnsOf(db, table).filter((name) => carried.includes(name));
      const rows = rowsOf(db, table, names);
      expect(rows, table).not.toEqual([]);
      expect(rows, table).toEqual(rowsOf(expected, table, names));
    }
  },
);
