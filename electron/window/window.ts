import { join } from 'node:path';
import {
  BrowserWindow,
  Menu,
  type Rectangle,
  type WebContents,
  type WebPreferences,
} from 'electron';
import { system } from '../systems';
import { ORIGIN } from './protocol';

export function setMenu({ locked }: { locked: boolean }): void {
  const template = system.menu(locked);
  Menu.setApplicationMenu(template && Menu.buildFromTemplate(template));
}

function preferences(outDir: string): WebPreferences {
  return {
    preload: join(outDir, 'preload', 'preload.cjs'),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
    devTools: false,
  };
}

export function openWindow(outDir: string): BrowserWindow {
  setMenu({ locked: false });
  const window = new BrowserWindow({
    width: 1366,
    height: 860,
    minWidth: 720,
    minHeight: 600,
    backgroundColor: '#f5eee0',
    webPreferences: preferences(outDir),
  });
  void window.loadURL(`${ORIGIN}/index.html`);
  return window;
}

/**
 * Loads the page again in a new process, which returns all of the old one's memory. A reload would
 * keep the process, and a stop at another site does not.
 */
export async function renewProcess(contents: WebContents): Promise<void> {
  const address = contents.getURL();
  try {
    await contents.loadURL('data:text/html,<body bgcolor=black>');
  } finally {
    await contents.loadURL(address);
  }
  contents.navigationHistory.clear();
}

/** The same page, never shown, with a `query` that tells it what to do. */
export function openHiddenWindow(query: URLSearchParams): BrowserWindow {
  const window = new BrowserWindow({
    width: 1366,
    height: 860,
    show: false,
    webPreferences: {
      ...preferences(join(import.meta.dirname, '..')),
      backgroundThrottling: false,
    },
  });
  void window.loadURL(`${ORIGIN}/index.html?${query}`);
  return window;
}

/** The wall's page, not yet shown: over the whole of a display's `bounds`, or in a plain window. */
export function openWallWindow(bounds: Rectangle | null): BrowserWindow {
  const window = new BrowserWindow({
    ...(bounds
      ? {
          ...bounds,
          frame: false,
          focusable: false,
          resizable: false,
          enableLargerThanScreen: true,
        }
      : { width: 1280, height: 720, useContentSize: true }),
    show: false,
    backgroundColor: '#15120f',
    webPreferences: {
      ...preferences(join(import.meta.dirname, '..')),
      backgroundThrottling: false,
    },
  });
  window.removeMenu();
  // Above the taskbar and the Dock. Full screen would do that too, but takes the focus on macOS.
  if (bounds) window.setAlwaysOnTop(true, 'screen-saver');
  void window.loadURL(`${ORIGIN}/index.html?wall`);
  return window;
}
