import { join } from 'node:path';
import { BrowserWindow, Menu } from 'electron';
import { ORIGIN } from './protocol';

const LONGEST_RELOAD_DELAY = 3000;
/** A renderer that has lived this long is no longer part of a run of crashes. */
const SETTLED = 30_000;

export function openWindow(outDir: string): BrowserWindow {
  // macOS routes copy, paste and quit through the menu; elsewhere none is needed.
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  );
  const window = new BrowserWindow({
    width: 1366,
    height: 860,
    minWidth: 720,
    minHeight: 600,
    backgroundColor: '#f5eee0',
    webPreferences: {
      preload: join(outDir, 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  reloadAfterCrashes(window);
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}

/** The address holds the screen being shown, so a reload returns to it. */
function reloadAfterCrashes(window: BrowserWindow): void {
  let crashes = 0;
  let lastCrash = 0;
  window.webContents.on('render-process-gone', () => {
    crashes = Date.now() - lastCrash > SETTLED ? 0 : crashes + 1;
    lastCrash = Date.now();
    const delay = Math.min(100 * 2 ** crashes, LONGEST_RELOAD_DELAY);
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), delay);
  });
}
