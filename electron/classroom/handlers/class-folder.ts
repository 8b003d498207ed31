import { hostname } from 'node:os';
import { z } from 'zod';
import { secretSchema } from '../../../engine/classroom/station';
import { sameGroup } from '../../../engine/games/group';
import { AppError, unsettle } from '../../base/failure';
import { log } from '../../base/log';
import { locate, markFolder } from '../find-folder';
import { makeFolder, lessonFolder } from '../folder';
import { handOut, isForeign, offerIn } from '../folder-lesson';
import { FolderSync } from '../folder-sync';
import type { Context } from '../../app/context';
import { askFolder } from '../../app/file-dialogs';
import { keyFrom, ownKey, teacherKey } from '../../storage/transfer/keys';
import { withStorageLock } from '../../storage/lock';
import { eraseHandlers, folderErasureOf } from './erase';
import { handler, visitorHandler } from '../../gateway/handler';

/** Milliseconds between one look at the folder and the next. */
const INTERVAL = 3000;

/** What the teacher has to settle before a lesson goes into the folder. */
type Question = { ask: 'away'; path: string } | { ask: 'replace'; group: string; foreign: boolean };

export function classFolderHandlers(context: Context) {
  const { exhibit, workers } = context;
  const { dataDir } = context.options;
  const sync = new FolderSync({
    store: () => context.store,
    machine: `${hostname()} ${dataDir}`,
    gather: async (files) =>
      unsettle(await withStorageLock(() => workers.run('gatherFiles', { dataDir, files }))),
    erasure: folderErasureOf(context),
    tell: (state) => context.clients.broadcast('folder', state),
  });

  async function look(): Promise<void> {
    // A restore or a repair has the database.
    if (!context.store.db.open) return;
    await context.maintenance
      .guard(() => sync.round())
      .catch((error: unknown) => log.warn('The class folder was not looked at:', error));
  }

  async function keepLooking(): Promise<void> {
    await look();
    setTimeout(keepLooking, INTERVAL).unref();
  }
  setImmediate(keepLooking);
  exhibit.events.on('turn', look);

  /** False if the teacher thinks better of it. */
  async function choose(gathers: boolean): Promise<boolean> {
    const path = await askFolder(context.window);
    if (!path) return false;
    const { settings, gathered, lessons } = context.store;
    const folder = await markFolder(path, gathers ? settings.station.folder?.mark : undefined);
    // So that kiosks leave again what was on a lost stick and may not have been gathered.
    for (const { id } of gathers ? gathered.all() : []) {
      if (lessons.find(id)) await makeFolder(lessonFolder(path, id));
    }
    settings.changeStation({ folder, gathers, pinned: false, ...(!gathers && { teacher: null }) });
    return true;
  }

  return {
    ...eraseHandlers(context, sync),

    'folder.state': visitorHandler(z.void(), () => sync.state),

    'folder.choose': handler(z.object({ forKiosk: z.boolean() }).optional(), async (asked) => {
      await choose(!exhibit.classroom && !asked?.forKiosk);
      return sync.round(true);
    }),

    'folder.handOut': handler(
      z.object({ id: z.string(), answered: z.enum(['away', 'replace']).optional() }),
      async ({ id, answered }): Promise<Question | null> => {
        const lesson = context.store.lessons.find(id);
        if (!lesson) throw new AppError('not-found', `There is no lesson ${id}.`);
        const needsFolder = answered === 'away' || !context.store.settings.station.folder;
        if (needsFolder && !(await choose(true))) return null;
        const { store } = context;
        const { folder } = store.settings.station;
        const path = folder && (await locate(folder));
        if (!path) return { ask: 'away', path: folder?.path ?? '' };
        const offer = await offerIn(path).catch(() => null);
        if (offer) {
          const [{ group }, foreign] = [offer.lesson, isForeign(store, offer)];
          if (answered !== 'replace' && (foreign || !sameGroup(group, lesson.group)))
            return { ask: 'replace', group, foreign };
          // Its kiosks know that key.
          if (offer.signer && !foreign) store.settings.changeStation({ teacher: offer.signer });
        }
        store.settings.changeStation({ teacher: teacherKey(store).id });
        await sync.betweenRounds(async () => {
          await handOut(store, path, lesson);
          store.settings.changeStation({ gathers: true, handedOut: id });
        });
        await sync.round(true);
        return null;
      },
    ),

    // At a machine that is not locked, it is the teacher who asks.
    'folder.sync': visitorHandler(z.void(), () => {
      if (!exhibit.locked) context.store.settings.changeStation({ gathers: true });
      return sync.round(true);
    }),

    'folder.key': handler(z.void(), () => teacherKey(context.store).secret),

    // Lets a second computer gather, and hand out to the same kiosks.
    'folder.enterKey': handler(secretSchema, async (secret) => {
      const { path } = sync.state;
      const { id } = keyFrom(secret);
      if (!path || (await offerIn(path))?.signer !== id)
        throw new AppError('invalid', { code: 'wrongKey' });
      const { store } = context;
      // First, so that it stays this machine's own.
      ownKey(store);
      store.keys.put(id, secret);
      store.settings.changeStation({ teacher: id });
      return sync.round(true);
    }),

    'folder.forget': handler(z.void(), () => {
      context.store.settings.changeStation({ folder: null, handedOut: null });
      return sync.round();
    }),
  };
}
