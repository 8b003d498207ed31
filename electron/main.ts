import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { app, dialog, nativeImage } from 'electron';
import icon from '../build/resources/icon.png?asset';
import { createApi } from './api';
import { openStoreSafely, scheduleBackups } from './backups';
import { Exhibit } from './exhibit/exhibit';
import { messageOf } from './failure';
import { openGateway } from './gateway';
import { parseLaunchOptions } from './launch-options';
import { log, openLog } from './log';
import { registerScheme, serveRenderer } from './protocol';
import { secure, stayOffline } from './security';
import { watchRenderer } from './watchdog';
import { openWindow } from './window';
import { Workers } from './workers/workers';

const OUT_DIR = join(import.meta.dirname, '..');

async function launch(): Promise<void> {
  const options = parseLaunchOptions(process.argv.slice(1));
  // The single-instance lock lives in this folder, so it is one copy of the app per database.
  app.setPath('userData', join(options.dataDir, 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  openLog(options.dataDir);
  // Logged, and not shown in a dialog that nobody in a gallery could dismiss.
  process.on('uncaughtException', (error) => log.error(error));
  process.on('unhandledRejection', (error) => log.error(error));
  stayOffline();
  registerScheme();
  await app.whenReady();

  const opened = openStoreSafely(options.dataDir);
  app.on('window-all-closed', () => app.quit());
  secure();
  serveRenderer(join(OUT_DIR, 'renderer'));
  const window = openWindow(OUT_DIR);
  // Other systems take it from the program file. X11 drops an icon that is too large.
  if (process.platform === 'linux') {
    window.setIcon(nativeImage.createFromPath(icon).resize({ width: 128 }));
  }
  const [thinkers, labourers] = [new Workers(1), new Workers(availableParallelism())];
  const exhibit = new Exhibit(window);
  if (options.kiosk || opened.store.settings.read().alwaysExhibit) exhibit.enter();
  watchRenderer(window, () => exhibit.unattended);
  log.info(
    `Version ${app.getVersion()} started${exhibit.open ? ' as an exhibit' : ''}.`,
    opened.recovery ?? '',
  );
  const context = { options, ...opened, window, exhibit, thinkers, labourers };
  openGateway(context, createApi(context));
  scheduleBackups(context);
  app.on('will-quit', () => context.store.db.close());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.show();
    window.focus();
  });
}

launch().catch((error: unknown) => {
  console.error(messageOf(error));
  dialog.showErrorBox(app.name, messageOf(error));
  app.exit(1);
});
