import { availableParallelism } from 'node:os';
import { app, nativeImage, type BrowserWindow } from 'electron';
import icon from '../build/resources/icon.png?asset';
import { createApi } from './api';
import { openStoreSafely, scheduleBackups } from './backups';
import { Exhibit } from './exhibit/exhibit';
import { openGateway } from './gateway';
import type { LaunchOptions } from './launch-options';
import { log, openLog } from './log';
import { watchRenderer } from './watchdog';
import { Workers } from './workers/workers';

/** Everything behind the window: the log, the database, the workers and the gateway to them. */
export function startServices(window: BrowserWindow, options: LaunchOptions): void {
  openLog(options.dataDir);
  // Logged, and not shown in a dialog that nobody in a gallery could dismiss.
  process.on('uncaughtException', (error) => log.error(error));
  process.on('unhandledRejection', (error) => log.error(error));

  const { store, recovery } = openStoreSafely(options.dataDir);
  if (recovery) store.settings.noteRecovery(recovery);
  const exhibit = new Exhibit(window);
  const [thinkers, labourers] = [new Workers(1), new Workers(availableParallelism())];
  const context = { options, store, window, exhibit, thinkers, labourers };
  if (options.kiosk || store.settings.read().alwaysExhibit) exhibit.enter();
  watchRenderer(window, () => exhibit.unattended);
  openGateway(context, createApi(context));
  scheduleBackups(context);
  app.on('will-quit', () => context.store.db.close());

  window.webContents.once('did-finish-load', () => {
    log.info(
      `Version ${app.getVersion()} started${exhibit.open ? ' as an exhibit' : ''}.`,
      recovery ?? '',
    );
    // Other systems take it from the program file. X11 drops an icon that is too large.
    if (process.platform === 'linux')
      window.setIcon(nativeImage.createFromPath(icon).resize({ width: 128 }));
  });
}
