/**
 * Replacing the database, in steps that a power cut can come between: a verified copy is staged
 * beside it, the database is moved away, and the copy takes its name.
 */
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { readDatabase } from '../../db/database';
import { databaseFile } from '../../db/store';
import { isoTime } from '../../engine/records/time';
import { AppError, codeOf } from '../failure';
import { moveDurably } from '../transfer/files';
import { copyVerified } from './backup';
import { clearSuspicion, isDamage } from './soundness';

/** Long enough for a short query elsewhere to finish. */
const PATIENCE = 1000;

function stagedFile(dataDir: string): string {
  return `${databaseFile(dataDir)}.staged`;
}

/** Throws, and stages nothing, unless `backup` is a sound database that this version can read. */
export function stage(dataDir: string, backup: string): void {
  mkdirSync(dataDir, { recursive: true });
  readDatabase(backup, (db) => copyVerified(db, stagedFile(dataDir)));
}

export function unstage(dataDir: string): void {
  rmSync(stagedFile(dataDir), { force: true });
}

/** The last step. It does nothing unless the steps before it were taken. */
export function finishSwap(dataDir: string): void {
  const file = databaseFile(dataDir);
  if (existsSync(file) || !existsSync(stagedFile(dataDir))) return;
  // SQLite would play a WAL left by the old database into the new one.
  if (existsSync(`${file}-wal`)) setAside(dataDir);
  moveDurably(stagedFile(dataDir), file);
}

/** Throws if any other connection is open, since it would go on writing to a file that has moved. */
export function refuseIfHeld(dataDir: string): void {
  const file = databaseFile(dataDir);
  // Nobody has a WAL open for an empty file, and SQLite would delete one that was left.
  if (statSync(file).size === 0) return;
  const [wal, spare] = [`${file}-wal`, `${file}-wal.spare`];
  const hadWal = existsSync(wal);
  // Closing the last connection deletes the WAL, even when it could not all be read.
  if (hadWal) copyFileSync(wal, spare);
  const held = isLocked(file);
  if (hadWal && !held && !existsSync(wal)) moveDurably(spare, wal);
  rmSync(spare, { force: true });
  if (held) {
    throw new AppError(
      'storage',
      'The database is in use. Close whatever has it open, and try again.',
    );
  }
}

/** In WAL mode every open connection holds a shared lock, even when idle. */
function isLocked(file: string): boolean {
  const db = new Sqlite(file, { timeout: PATIENCE });
  try {
    db.pragma('locking_mode = EXCLUSIVE');
    db.exec('BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_BUSY')) return true;
    if (isDamage(error)) return false;
    throw error;
  } finally {
    db.close();
  }
}

/** Moves the database and its WAL to a folder of their own, and returns where the database is. */
export function setAside(dataDir: string): string {
  const file = databaseFile(dataDir);
  const folder = mkdtempSync(join(dataDir, `damaged-${isoTime(Date.now()).slice(0, 10)}-`));
  for (const path of [file, `${file}-wal`, `${file}-shm`].filter((each) => existsSync(each))) {
    moveDurably(path, join(folder, basename(path)));
  }
  clearSuspicion(dataDir);
  return join(folder, basename(file));
}
