import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type CDPSession, type ElectronApplication, type Page } from '@playwright/test';
import type { BrowserWindow } from 'electron';

export interface Running {
  app: ElectronApplication;
  page: Page;
  cdp: CDPSession;
}

/** Benchmarks run on Electron's Node, so without this variable the same executable opens windows. */
export const WINDOWED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE'),
) as Record<string, string>;

const SANDBOX = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

const isWall = (page: Page): boolean => page.url().endsWith('?wall');

export function ourApp(dataDir: string, ...rest: string[]): string[] {
  return [process.cwd(), ...SANDBOX, '--data-dir', dataDir, ...rest];
}

/** The peer: one window of the same size with one line in it, which a touch turns over. */
export function emptyApp(folder: string): string[] {
  writeFileSync(
    join(folder, 'index.html'),
    '<body onpointerdown="this.dataset.at = this.firstChild.data = Math.random()" style="height: 90vh">Empty',
  );
  writeFileSync(
    join(folder, 'main.cjs'),
    `const { app, BrowserWindow, Menu } = require('electron');
     app.setPath('userData', __dirname + '/data');
     Menu.setApplicationMenu(null);
     app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 860 }).loadFile(__dirname + '/index.html'));`,
  );
  return [join(folder, 'main.cjs'), ...SANDBOX];
}

/** Either window may be the first to load. */
export async function pageOf(app: ElectronApplication, which: 'kiosk' | 'wall'): Promise<Page> {
  for (await app.firstWindow(); ; await sleep(20)) {
    const page = app
      .windows()
      .find((each) => each.url().includes('.html') && isWall(each) === (which === 'wall'));
    if (page) return page;
  }
}

export async function launch(args: string[], more = {}): Promise<Running> {
  const env = { ...WINDOWED, ...more };
  const app = await _electron.launch({ executablePath: process.execPath, args, env });
  const page = await pageOf(app, 'kiosk');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  return { app, page, cdp };
}

/** The app with its wall, which draws at 1920×1080. */
export async function launchWithWall(args: string[], env = {}): Promise<Running & { wall: Page }> {
  const running = await launch([...args, '--wall'], env);
  const wall = await pageOf(running.app, 'wall');
  const window = await running.app.browserWindow(wall);
  await window.evaluate((own: BrowserWindow) => own.setContentSize(1920, 1080));
  await wall.locator('main section').waitFor();
  return { ...running, wall };
}

export async function touch({ cdp }: Running, point: { x: number; y: number }): Promise<void> {
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** The inspector now and then loses an answer from the main process to its garbage collector. */
export async function askAgainIfLost<Value>(evaluate: () => Promise<Value>): Promise<Value> {
  try {
    return await evaluate();
  } catch (error) {
    if (!String(error).includes('promise was garbage collected')) throw error;
    return askAgainIfLost(evaluate);
  }
}

/** Asks the main process, as the window does. */
export async function ask<Value>(
  { page }: Running,
  name: string,
  payload?: unknown,
): Promise<Value> {
  const answer = await page.evaluate<{ value: Value }>(
    `bridge.call(${JSON.stringify(name)}, ${JSON.stringify(payload)})`,
  );
  return answer.value;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
