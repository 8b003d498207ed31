import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { databaseFile } from '../../db/store';
import { AppError, messageOf } from '../failure';
import { moveDurably } from '../transfer/files';
import { openUndamaged } from './recovery';
import { backupFolder, BEFORE_RESTORE, listBackups, nextBackupPath } from './shelf';
import { isDamage, isSuspect } from './soundness';
import { finishSwap, refuseIfHeld, setAside, stage, unstage } from './swap';

/** The path of a listed backup. The name is looked up, never joined to the folder as it comes. */
export function findBackup(dataDir: string, name: string): string {
  const backup = listBackups(dataDir).find((each) => each.name === name);
  if (!backup) throw new AppError('not-found', `There is no backup ${name}.`);
  return join(backupFolder(dataDir), backup.name);
}

/** The slow half of a restore, which verifies the backup and may run while the database is in use. */
export function prepareRestore(dataDir: string, backup: string): void {
  if (!statSync(backup).isFile()) throw new AppError('invalid', `${backup} is not a file.`);
  try {
    stage(dataDir, backup);
  } catch (error) {
    if (!isDamage(error)) throw error;
    throw new AppError(
      'invalid',
      `That is not a sound Citizen's Chess backup: ${messageOf(error)}`,
    );
  }
}

/** The quick half, for when every connection is closed. Returns where the old database is kept. */
export function completeRestore(dataDir: string): string | null {
  let kept: string | null;
  try {
    kept = existsSync(databaseFile(dataDir)) ? retire(dataDir) : null;
  } catch (error) {
    if (existsSync(databaseFile(dataDir))) unstage(dataDir);
    throw error;
  }
  finishSwap(dataDir);
  return kept;
}

/** The file itself becomes the backup, which needs neither time nor room. */
function retire(dataDir: string): string {
  if (isSuspect(dataDir) || !absorbWal(dataDir)) {
    refuseIfHeld(dataDir);
    return setAside(dataDir);
  }
  const path = nextBackupPath(dataDir, BEFORE_RESTORE, Date.now());
  moveDurably(databaseFile(dataDir), path);
  return path;
}

/** Makes the database a single file. False if it is too damaged for that. */
function absorbWal(dataDir: string): boolean {
  try {
    // First, so that a newer database is refused before anything touches it.
    openUndamaged(dataDir).db.close();
    refuseIfHeld(dataDir);
    const { db } = openUndamaged(dataDir);
    try {
      db.pragma('journal_mode = DELETE');
    } finally {
      db.close();
    }
    return true;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}
