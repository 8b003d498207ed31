import { join } from 'node:path';
import { BrowserWindow, Menu } from 'electron';
import { ORIGIN } from './protocol';

/** macOS routes copy, paste and quit through the menu; elsewhere, and in an exhibit, there is none. */
export function setMenu(wanted: boolean): void {
  Menu.setApplicationMenu(
    wanted && process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  );
}

export function openWindow(outDir: string): BrowserWindow {
  setMenu(true);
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
      devTools: false,
    },
  });
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}
