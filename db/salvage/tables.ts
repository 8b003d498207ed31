import { unlessDamaged } from '../base/damage';
import { isChanges, removeGone } from '../changes';
import { columnsOf, schemaVersion, tablesAt, tablesOf } from '../database';
import type { Database } from '../base/connection';
import { parseVisit } from '../exhibit/visits';
import { parseEventLines } from '../history/event-lines';
import { parseWholeHead } from '../history/session-rows';
import { statement } from '../base/statements';
import type { Store } from '../store';
import { checkSum, type DocumentRow } from '../base/stored-json';
import { attempt, isWhole, readableRows, type Row } from './rows';

/** These are salvaged a session at a time. */
const OF_SESSIONS = ['sessions', 'histories', 'sequels'];
const OF_DOCUMENTS = [
  'settings',
  'scenarios',
  'lessons',
  'teams',
  'catalogues',
  'logos',
  'keys',
  'gathered',
  'erasures',
  'marks',
  'questions',
  'nicknames',
  'devices',
] as const;
/** An erasure is never taken back. */
const LASTING = ['erased', 'erasures', 'deleted_lessons'];
/** What is lost from these is worked out again, and is no loss to report. */
const CACHES = ['findings'];

/** Throws a `DamageError` if the row's own store could not read it. */
function checkRow(store: Store, table: string, row: Row): void {
  const documents = OF_DOCUMENTS.find((name) => name === table);
  if (documents) {
    const { name, id, value, content, sum = null } = row;
    store[documents].parse([name ?? id, value ?? content, sum] as DocumentRow);
  }
  if (table === 'visits') parseVisit(row);
  if (table === 'bin' && typeof row.head === 'string' && typeof row.sum === 'number') {
    checkSum(table, row.head + String(row.events), row.sum);
  }
  if (typeof row.head === 'string') parseWholeHead(table, row.head);
  if (typeof row.events === 'string') parseEventLines(table, row.events);
}

/** Copies every other table, so a new one needs no word here. Returns those not read in full. */
export function salvageTables(file: string, wreck: Database, store: Store): string[] {
  const expected = tablesAt(attempt(() => schemaVersion(wreck)) ?? 0);
  const tables = tablesOf(store.db)
    .filter((table) => !OF_SESSIONS.includes(table) && expected.includes(table))
    .filter((table) => !CACHES.includes(table));
  const deletable = tables.filter((table) => !LASTING.includes(table));
  // A file of changes lacks most rows, and lists those that were deleted.
  if (isChanges(file)) unlessDamaged(() => removeGone(file, store.db, deletable));
  const mirrored = isChanges(file) ? [] : deletable;
  return tables.filter((table) => !salvageTable(wreck, store, table, mirrored.includes(table)));
}

function salvageTable(wreck: Database, store: Store, table: string, mirror: boolean): boolean {
  const { db } = store;
  const columns = columnsOf(db, table);
  const rows = [...readableRows(wreck, table)];
  const copy = (row: Row): boolean => {
    const names = columns.filter((name) => name in row);
    const sql = `INSERT OR REPLACE INTO ${table} (${names.join()}) VALUES (${names.map(() => '?').join()})`;
    const stored = attempt(() =>
      unlessDamaged(() => {
        checkRow(store, table, row);
        return statement(db, sql).run(names.map((name) => row[name]));
      }),
    );
    return stored !== undefined;
  };
  const whole = rows.filter(copy).length === rows.length && isWhole(wreck, table);
  // Only a whole table shows that a row it lacks was deleted.
  if (whole && mirror) {
    db.exec(`DELETE FROM ${table}`);
    rows.forEach(copy);
  }
  return whole;
}
