import { existsSync, realpathSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readDatabase, type Database } from '../../db/database';
import { databaseFile } from '../../db/store';
import { AppError } from '../failure';
import { digest } from '../transfer/digest';
import { createWhole } from '../transfer/files';
import { backupFolder, hasLabel, listBackups, nextBackupPath, rotate, sweep } from './shelf';
import { checkDeeply, notingDamage } from './soundness';

/** An automatic backup must not take the room that play needs. */
const SPARE_BYTES = 64 * 1024 * 1024;

/** By SQLite, since a copy of the file would miss what is in its WAL. Never of a damaged database. */
export function copyVerified(db: Database, path: string): void {
  checkDeeply(db);
  createWhole(path, (partial) => db.prepare('VACUUM INTO ?').run(partial));
}

function readPresent(dataDir: string, read: (db: Database) => void): void {
  notingDamage(dataDir, () => readDatabase(databaseFile(dataDir), read));
}

export function checkPresent(dataDir: string): void {
  readPresent(dataDir, checkDeeply);
}

/** A backup to a place of the user's choosing. */
export function saveBackup(dataDir: string, path: string): void {
  if (existsSync(path) && realpathSync(path) === realpathSync(databaseFile(dataDir))) {
    throw new AppError('invalid', 'A backup cannot take the place of the database itself.');
  }
  readPresent(dataDir, (db) => copyVerified(db, path));
}

/** Differs after any write, by any process, and outlives a power cut. */
function stampOf(dataDir: string): string {
  const states = ['', '-wal'].map((suffix) => {
    const stats = statSync(`${databaseFile(dataDir)}${suffix}`, { throwIfNoEntry: false });
    return stats?.size ? `${stats.size} ${stats.mtimeMs}` : '';
  });
  return digest(states.join(), 8);
}

/** Adds to the rotating backups, unless the latest already holds the database as it is. */
export function backUp(dataDir: string, now = Date.now()): { path: string; made: boolean } {
  const stamp = stampOf(dataDir);
  const [latest] = listBackups(dataDir);
  if (latest && hasLabel(latest, stamp)) {
    return { path: join(backupFolder(dataDir), latest.name), made: false };
  }
  const path = nextBackupPath(dataDir, stamp, now);
  sweep(dataDir);
  const { bavail, bsize } = statfsSync(backupFolder(dataDir));
  if (bavail * bsize < statSync(databaseFile(dataDir)).size + SPARE_BYTES) {
    throw new AppError('disk-full', 'There is not enough room on the disk for a backup.');
  }
  saveBackup(dataDir, path);
  rotate(dataDir);
  return { path, made: true };
}
