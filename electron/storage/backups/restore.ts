import { existsSync, statSync } from 'node:fs';
import { isDamage } from '../../../db/base/damage';
import { carryOutErasures, scrub } from '../../../db/classroom/erase';
import { makeSingleFile } from '../../../db/file';
import { usingStore, databaseFile } from '../../../db/store';
import { AppError, messageOf } from '../../base/failure';
import { moveDurably } from '../../files/files';
import { erasuresIn } from './erase';
import { eraseAgainLater } from './erase-progress';
import { openUndamaged } from './recovery';
import { backupPath, BEFORE_RESTORE, listBackups, nextBackupPath } from './backup-files';
import { isMarkedDamaged } from './damage-marker';
import { putBack, rejectIfHeld, setAside, stage, swapIn, unstage } from './swap';

/** The path of a listed backup. The name is looked up, never joined to the folder as it comes. */
export function findBackup(dataDir: string, name: string): string {
  const backup = listBackups(dataDir).find((each) => each.name === name);
  if (!backup) throw new AppError('not-found', `There is no backup ${name}.`);
  return backupPath(dataDir, backup);
}

/** The slow half of a restore, which verifies the backup and may run while the database is in use. */
export function prepareRestore(dataDir: string, backup: string): void {
  if (!statSync(backup).isFile()) throw new AppError('invalid', `${backup} is not a file.`);
  const erasures = erasuresIn(dataDir);
  // A kill would leave a half-staged copy, with its names.
  eraseAgainLater(dataDir, 'data');
  try {
    stage(dataDir, backup, (store) => {
      store.settings.noteRecovery(null);
      store.settings.forgetRoom();
      if (carryOutErasures(store, erasures) > 0) scrub(store.db);
    });
  } catch (error) {
    if (!isDamage(error)) throw error;
    throw new AppError('invalid', { code: 'notBackup', aside: messageOf(error) });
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
  try {
    swapIn(dataDir);
  } catch (error) {
    if (kept) putBack(dataDir, kept);
    throw error;
  }
  return kept;
}

/** The file itself becomes the backup, which needs neither time nor room. */
function retire(dataDir: string): string {
  if (isMarkedDamaged(dataDir) || !absorbWal(dataDir)) {
    rejectIfHeld(dataDir);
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
    rejectIfHeld(dataDir);
    usingStore(openUndamaged(dataDir), ({ db }) => makeSingleFile(db));
    return true;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}
