import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { NewerDatabaseError, schemaVersion, type Database } from '../../db/database';
import { MIGRATIONS } from '../../db/migrations';
import { databaseFile } from '../../db/store';
import { AppError, codeOf } from '../failure';

export class DamageError extends AppError {
  constructor(file: string, fault: string) {
    super('storage', `${file} is damaged: ${fault}.`);
  }
}

/** A full, read-only, busy or failing disk is not damage, and neither is a newer database. */
export function isDamage(error: unknown): boolean {
  return error instanceof DamageError || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/** SQLite's own check sees a sound structure where only the text within it was overwritten. */
const GARBLED_SESSION = `
  SELECT id FROM sessions LEFT JOIN histories ON session = key
  WHERE head IS NULL OR NOT json_valid(head)
    OR length(events) - length(replace(events, char(10), '')) != event_count`;

/** Reads every page, which takes seconds in a large database. Throws unless all is well. */
export function checkDeeply(db: Database): void {
  const version = schemaVersion(db);
  if (version > MIGRATIONS.length) throw new NewerDatabaseError(db.name, version);
  const tables = db.prepare(
    "SELECT name FROM sqlite_schema WHERE name IN ('sessions', 'histories')",
  );
  if (version < 1 || tables.all().length < 2) {
    throw new DamageError(db.name, "it does not have the tables of a Citizen's Chess database");
  }
  const verdict = String(db.pragma('integrity_check(1)', { simple: true }));
  if (verdict !== 'ok') throw new DamageError(db.name, verdict.replace(/^\*.*\n/, ''));
  const garbled = db.prepare(GARBLED_SESSION).pluck().get();
  if (garbled !== undefined) throw new DamageError(db.name, `session ${garbled} is garbled`);
}

function markerFile(dataDir: string): string {
  return `${databaseFile(dataDir)}.suspect`;
}

export function isSuspect(dataDir: string): boolean {
  return existsSync(markerFile(dataDir));
}

export function clearSuspicion(dataDir: string): void {
  rmSync(markerFile(dataDir), { force: true });
}

/** Damage that `work` meets is noted, for the next start to repair, and thrown on. */
export function notingDamage<Result>(dataDir: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (isDamage(error)) writeFileSync(markerFile(dataDir), '');
    throw error;
  }
}
