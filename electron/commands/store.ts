import type { Command } from 'commander';
import type { Store } from '../../db/store';
import { isoTime } from '../../engine/records/time';
import { openStoreSafely } from '../backups/recovery';
import { notingDamage } from '../backups/soundness';
import { resolveDataDir } from '../data-dir';

export function dataDirOf(command: Command): string {
  return resolveDataDir(command.optsWithGlobals().dataDir);
}

/** Opens the database as the app does, recovering it if need be, and closes it afterwards. */
export function withStore<Result>(command: Command, work: (store: Store) => Result): Result {
  const dataDir = dataDirOf(command);
  const { store, recovery } = openStoreSafely(dataDir);
  if (recovery) {
    const { setAside, restoredFrom } = recovery;
    console.error(`The database was damaged, and has been set aside as ${setAside}.`);
    console.error(
      restoredFrom === null
        ? 'There was no good backup, so the new database is empty.'
        : `The backup of ${isoTime(restoredFrom)} has been restored.`,
    );
  }
  try {
    return notingDamage(dataDir, () => work(store));
  } finally {
    store.db.close();
  }
}
