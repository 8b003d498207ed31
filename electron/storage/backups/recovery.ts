import { existsSync, statSync } from 'node:fs';
import { DamageError, isDamage, unlessDamaged } from '../../../db/base/damage';
import { readChanges } from '../../../db/changes';
import { NewerDatabaseError } from '../../../db/database';
import { PAGE } from '../../../db/base/image';
import { salvage } from '../../../db/salvage';
import type { Recovery } from '../../../db/settings';
import { checkDocuments } from '../../../db/integrity';
import { databaseFile, openStore, type Store } from '../../../db/store';
import { checkPresent } from './backup';
import { backupPath, BEFORE_RESTORE, hasLabel, listBackups, type Backup } from './backup-files';
import { clearDamageMarks, hasLostCommits, isMarkedDamaged, notingDamage } from './damage-marker';
import { asidePath, finishSwap, rejectIfHeld, setAside, stage } from './swap';

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** Throws at the damage that SQLite would cover up, by starting a new database or an earlier one. */
export function checkNothingIsGone(dataDir: string): void {
  const file = databaseFile(dataDir);
  if (hasLostCommits(dataDir)) throw new DamageError(file, 'its latest changes are missing');
  if (sizeOf(file) < PAGE && (sizeOf(`${file}-wal`) > 0 || listBackups(dataDir).length > 0)) {
    throw new DamageError(file, existsSync(file) ? 'it is cut short' : 'it is missing');
  }
}

/** Opens the database, or throws at any damage that shows without reading it all. */
export function openUndamaged(dataDir: string): Store {
  finishSwap(dataDir);
  checkNothingIsGone(dataDir);
  return openStore(dataDir);
}

function openChecked(dataDir: string): Store {
  const store = openUndamaged(dataDir);
  try {
    notingDamage(dataDir, () => checkDocuments(store));
    if (isMarkedDamaged(dataDir)) {
      checkPresent(dataDir);
      clearDamageMarks(dataDir);
    }
    return store;
  } catch (error) {
    store.db.close();
    throw error;
  }
}

/** Opens the database, having repaired it if it is damaged. */
export function openStoreSafely(dataDir: string): { store: Store; recovery: Recovery | null } {
  const sound = unlessDamaged(() => openChecked(dataDir));
  if (sound) return { store: sound, recovery: null };
  try {
    const recovery = repair(dataDir);
    return { store: openUndamaged(dataDir), recovery };
  } catch (error) {
    // With no room for a repair, or the file in use, a database that opens is better than none.
    const store = unlessDamaged(() => openUndamaged(dataDir));
    if (store) return { store, recovery: null };
    throw error;
  }
}

/**
 * Puts in the database's place its latest good backup, with whatever can still be read from the
 * later ones and from the database itself. Every connection must be closed.
 */
export function repair(dataDir: string): Recovery {
  const file = databaseFile(dataDir);
  const cut = hasLostCommits(dataDir);
  rejectIfHeld(dataDir);
  const remains = existsSync(file) || existsSync(`${file}-wal`);
  const aside = remains ? asidePath(dataDir) : null;
  const wrecks = remains ? [file] : [];

  const rebuildOn = (base: Backup | null): Recovery =>
    stage(dataDir, base && backupPath(dataDir, base), (store) => {
      // The backup's news is old, but any in the damaged file has yet to be seen.
      store.settings.noteRecovery(null);
      const { newer, harmed, unread } = salvage(wrecks, store);
      const unseen = store.settings.recovery;
      const recovery = {
        setAside: aside,
        restoredFrom: base?.time ?? null,
        sessions: store.history.count(),
        salvaged: newer.size,
        harmed: [...(unseen?.harmed ?? []), ...harmed],
        unread: [
          ...new Set([
            ...(unseen?.unread ?? []),
            ...unread,
            ...(cut || !remains ? ['latest'] : []),
          ]),
        ],
      };
      store.settings.noteRecovery(recovery);
      return recovery;
    });

  let recovery: Recovery | undefined;
  const superseded = new Set<number>();
  for (const backup of startingPoints(dataDir)) {
    if (backup.since && superseded.has(backup.since)) continue;
    const path = backupPath(dataDir, backup);
    try {
      recovery = rebuildOn(backup);
      break;
    } catch (error) {
      if (isDamage(error)) wrecks.unshift(path);
      else if (!(error instanceof NewerDatabaseError)) throw error;
      // If only their base is at fault, these changes hold all that the earlier ones do.
      if (backup.since && unlessDamaged(() => readChanges(path, () => true)))
        superseded.add(backup.since);
    }
  }
  recovery ??= rebuildOn(null);
  if (aside) setAside(dataDir, aside);
  clearDamageMarks(dataDir);
  finishSwap(dataDir);
  return recovery;
}

/** Newest first. A state that the user replaced serves only when there is no other. */
function startingPoints(dataDir: string): Backup[] {
  const backups = listBackups(dataDir);
  const own = backups.filter((backup) => !hasLabel(backup, BEFORE_RESTORE));
  return own.length > 0 ? own : backups;
}
