import { z } from 'zod';
import { unlessDamaged } from '../../../db/base/damage';
import { countSessions } from '../../../db/file';
import { isoTime } from '../../../engine/formats/time';
import { completeRestore, findBackup } from '../backups/restore';
import { backupPath, BEFORE_RESTORE, hasLabel, listBackups } from '../backups/backup-files';
import { isMarkedDamaged } from '../backups/damage-marker';
import { unsettle } from '../../base/failure';
import type { Context } from '../../app/context';
import { askOpenPaths, askSavePath } from '../../app/file-dialogs';
import { withStorageLock } from '../lock';
import { handler } from '../../gateway/handler';

export function backupHandlers(context: Context) {
  const { dataDir } = context.options;

  async function restore(path: string): Promise<void> {
    unsettle(await context.workers.run('stageRestore', { dataDir, path }));
    // Nothing is awaited until it is reopened, so no request can meet a closed store.
    context.store.db.close();
    try {
      completeRestore(dataDir);
    } finally {
      context.maintenance.reopen();
    }
    // So that a repair would start from this state. If it fails, the timer tries again.
    await context.maintenance.backUp();
  }

  return {
    'backups.list': handler(z.void(), () =>
      listBackups(dataDir).map((backup) => ({
        ...backup,
        replaced: hasLabel(backup, BEFORE_RESTORE),
        sessions: unlessDamaged(() => countSessions(backupPath(dataDir, backup))) ?? null,
      })),
    ),

    'backups.missed': handler(z.void(), () => context.maintenance.missed),

    /** Whether there is now a backup of the database as it is. */
    'backups.retry': handler(z.void(), async () => {
      await withStorageLock(() => context.maintenance.backUp());
      return !context.maintenance.missed && !isMarkedDamaged(dataDir);
    }),

    'backups.save': handler(z.void(), async () => {
      const day = isoTime(Date.now()).slice(0, 10);
      const path = await askSavePath(context.window, `citizens-chess-backup-${day}.sqlite`);
      if (path)
        unsettle(await withStorageLock(() => context.workers.run('backUpTo', { dataDir, path })));
      return path;
    }),

    'backups.restore': handler(z.object({ name: z.string().optional() }), async ({ name }) => {
      const [path] =
        name === undefined
          ? await askOpenPaths(context.window, ['sqlite', 'changes'])
          : [findBackup(dataDir, name)];
      if (path) await withStorageLock(() => restore(path));
      return Boolean(path);
    }),

    'backups.recovery': handler(z.void(), () => ({
      awaitsRepair: isMarkedDamaged(dataDir),
      recovery: context.store.settings.recovery,
    })),

    'backups.recoverySeen': handler(z.void(), () => context.store.settings.noteRecovery(null)),
  };
}
