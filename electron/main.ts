import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { parseLaunchOptions } from './launch-options';
import { registerScheme, serveRenderer } from './protocol';
import { secure, stayOffline } from './security';
import { openWindow } from './window';

const OUT_DIR = join(import.meta.dirname, '..');

async function launch(): Promise<void> {
  const options = parseLaunchOptions(process.argv.slice(1));
  // The single-instance lock lives in this folder, so it is one copy of the app per database.
  app.setPath('userData', join(options.dataDir, 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  enableCompileCache(join(app.getPath('userData'), 'compiled'));
  stayOffline();
  registerScheme();
  await app.whenReady();

  // The window opens before the services load, and its page waits for them.
  const services = Promise.withResolvers<undefined>();
  secure();
  serveRenderer(join(OUT_DIR, 'renderer'), services.promise);
  const window = openWindow(OUT_DIR);
  app.on('window-all-closed', () => app.quit());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.show();
    window.focus();
  });
  (await import('./services')).startServices(window, options);
  services.resolve(undefined);
}

launch().catch((error: Error) => {
  console.error(error.message);
  // In a gallery nobody would dismiss it, and exiting lets a supervisor try again.
  if (!process.argv.includes('--kiosk')) dialog.showErrorBox(app.name, error.message);
  app.exit(1);
});
