import { rmSync } from 'node:fs';
import { unlessDamaged } from '../../db/damage';
import { sessionLengths } from '../../db/file';
import { closing, databaseFile, openStoreToRead } from '../../db/store';
import { backupPath, listBackups, outdated } from './shelf';

/** Removes the outdated backups, but never the last or longest copy of a session nobody deleted. */
export function rotate(dataDir: string): void {
  const leaving = outdated(dataDir).map((backup) => backupPath(dataDir, backup));
  if (leaving.length === 0) return;
  const deleted = closing(openStoreToRead(dataDir), ({ bin }) => bin.deletedIds());
  const present = sessionLengths(databaseFile(dataDir));
  for (const path of leaving) {
    let alone = [...(unlessDamaged(() => sessionLengths(path)) ?? [])].filter(
      ([id, length]) => !deleted.has(id) && length > (present.get(id) ?? -1),
    );
    for (const other of listBackups(dataDir).map((backup) => backupPath(dataDir, backup))) {
      if (other === path || alone.length === 0) continue;
      const lengths = unlessDamaged(() => sessionLengths(other));
      alone = alone.filter(([id, length]) => length > (lengths?.get(id) ?? -1));
    }
    if (alone.length === 0) rmSync(path, { force: true });
  }
}
