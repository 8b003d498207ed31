import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { NewerDatabaseError } from '../../db/database';
import type { Recovery } from '../../db/settings';
import { databaseFile, openStore, type Store } from '../../db/store';
import { checkPresent } from './backup';
import { backupFolder, listBackups } from './shelf';
import { clearSuspicion, DamageError, isDamage, isSuspect } from './soundness';
import { finishSwap, refuseIfHeld, setAside, stage, unstage } from './swap';

/** Opens the database, or throws at any damage that shows without reading it all. */
export function openUndamaged(dataDir: string): Store {
  finishSwap(dataDir);
  const file = databaseFile(dataDir);
  const sizeOf = (path: string): number | undefined =>
    statSync(path, { throwIfNoEntry: false })?.size;
  // SQLite would take an emptied file for a new database, and delete its WAL.
  if (sizeOf(file) === 0 && (sizeOf(`${file}-wal`) || listBackups(dataDir).length > 0)) {
    throw new DamageError(file, 'it is empty');
  }
  return openStore(dataDir);
}

/** Opens the database, or if it is damaged, sets it aside and opens the latest good backup. */
export function openStoreSafely(dataDir: string): { store: Store; recovery: Recovery | null } {
  try {
    if (isSuspect(dataDir)) {
      if (existsSync(databaseFile(dataDir))) checkPresent(dataDir);
      clearSuspicion(dataDir);
    }
    return { store: openUndamaged(dataDir), recovery: null };
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  refuseIfHeld(dataDir);
  const restoredFrom = stageLatestGood(dataDir);
  const recovery = { setAside: setAside(dataDir), restoredFrom };
  return { store: openUndamaged(dataDir), recovery };
}

function stageLatestGood(dataDir: string): number | null {
  unstage(dataDir);
  for (const { name, time } of listBackups(dataDir)) {
    try {
      stage(dataDir, join(backupFolder(dataDir), name));
      return time;
    } catch (error) {
      if (!isDamage(error) && !(error instanceof NewerDatabaseError)) throw error;
    }
  }
  return null;
}
