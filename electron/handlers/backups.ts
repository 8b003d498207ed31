import { z } from 'zod';
import { isoTime } from '../../engine/records/time';
import { openUndamaged } from '../backups/recovery';
import { completeRestore, findBackup } from '../backups/restore';
import { listBackups } from '../backups/shelf';
import type { Context } from '../context';
import { unsettle } from '../failure';
import { askOpenPaths, askSavePath } from '../file-dialogs';
import { inTurn } from '../transfer/turns';
import { handler } from './handler';

export function backupHandlers(context: Context) {
  const { dataDir } = context.options;

  async function restore(path: string): Promise<void> {
    unsettle(await context.labourers.run('stageRestore', { dataDir, path }));
    // Nothing is awaited from here on, so no request can meet a closed store.
    context.store.db.close();
    try {
      completeRestore(dataDir);
    } finally {
      context.store = openUndamaged(dataDir);
    }
  }

  return {
    'backups.list': handler(z.void(), () => listBackups(dataDir)),

    'backups.save': handler(z.void(), async () => {
      const day = isoTime(Date.now()).slice(0, 10);
      const path = await askSavePath(context.window, `citizens-chess-backup-${day}.sqlite`);
      if (path) unsettle(await inTurn(() => context.labourers.run('backUpTo', { dataDir, path })));
      return path;
    }),

    'backups.restore': handler(z.object({ name: z.string().optional() }), async ({ name }) => {
      const [path] =
        name === undefined
          ? await askOpenPaths(context.window, ['sqlite'])
          : [findBackup(dataDir, name)];
      if (path) await inTurn(() => restore(path));
      return Boolean(path);
    }),

    'backups.recovery': handler(z.void(), () => context.store.settings.takeRecovery()),
  };
}
