import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { lostSandbox, parseLaunchOptions, type LaunchOptions } from './systems/launch-options';
import { registerScheme, serveRenderer } from './window/protocol';
import { answerRequests } from './window/requests';
import { secure, stayOffline } from './window/security';
import { claimFolder } from './window/single-instance';
import { openWindow } from './window/window';

const OUT_DIR = join(import.meta.dirname, '..');
/** Milliseconds after which the first screen is out of the way. */
const SETTLED = 1000;

async function launch(options: LaunchOptions): Promise<void> {
  if (app.isPackaged && lostSandbox(options, process.env, process.getuid?.())) {
    throw new Error(
      'This AppImage would run without Chromium’s sandbox. Install the .deb, which keeps it, or accept that with --allow-no-sandbox.',
    );
  }
  // The single-instance lock lives in this folder, so it is one copy of the app per database.
  app.setPath('userData', join(options.dataDir, 'window'));
  if (!claimFolder(app.getPath('userData'), () => app.requestSingleInstanceLock()))
    return app.quit();
  enableCompileCache(join(app.getPath('userData'), 'compiled'));
  stayOffline();
  // Linux has no voices without it. The service is not reached until a page asks for one.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  registerScheme();
  await app.whenReady();

  secure();
  serveRenderer(join(OUT_DIR, 'renderer'));
  const window = openWindow(OUT_DIR);
  app.on('window-all-closed', () => app.quit());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.show();
    window.focus();
  });
  await answerRequests(async () => (await import('./start')).startServices(window, options));
  // Node would write it only on quitting, and a kiosk is switched off at the wall.
  setTimeout(flushCompileCache, SETTLED);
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
