import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { parseLaunchOptions, type LaunchOptions } from './systems/launch-options';
import { registerScheme, serveRenderer } from './window/protocol';
import { secure, stayOffline } from './window/security';
import { openWindow } from './window/window';

const OUT_DIR = join(import.meta.dirname, '..');

/** Throws the system's reason if nothing can be written in a folder. */
function proveWritable(folder: string): void {
  const probe = join(folder, `probe-${process.pid}`);
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(probe, 'probe');
  } finally {
    rmSync(probe, { force: true });
  }
}

async function launch(options: LaunchOptions): Promise<void> {
  // The single-instance lock lives in this folder, so it is one copy of the app per database.
  app.setPath('userData', join(options.dataDir, 'window'));
  if (!app.requestSingleInstanceLock()) {
    // A lock that could not be written looks just like one that another copy holds.
    proveWritable(app.getPath('userData'));
    return app.quit();
  }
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
  (await import('./start')).startServices(window, options);
  services.resolve(undefined);
}

async function main(): Promise<void> {
  const options = parseLaunchOptions(process.argv.slice(1));
  try {
    await launch(options);
  } catch (cause) {
    const { explainStartFailure } = await import('./start-failure');
    throw new Error(explainStartFailure(cause, options.dataDir), { cause });
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  // In a gallery nobody would dismiss it, and exiting lets a supervisor try again.
  if (!process.argv.includes('--kiosk')) dialog.showErrorBox(app.name, error.message);
  app.exit(1);
});
