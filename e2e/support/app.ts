import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { askAgainIfLost, pageOf } from '../../bench/app/launch';
import { Window } from './window';

export { expect };

export const ROOT = join(import.meta.dirname, '../..');
export const ELECTRON = process.env.CITIZENS_ELECTRON;

/** An arrow starts speech, which must not wake this desktop's own Speech Dispatcher. */
const NO_VOICES = {
  SPEECHD_ADDRESS: `unix_socket:${join(ROOT, 'test-results/no-voices')}`,
  SPEECHD_CMD: '/bin/false',
};

export function appArguments(dataDir, ...rest) {
  return [
    ROOT,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    '--data-dir',
    dataDir,
    ...rest,
  ];
}

export async function launchApp(dataDir, args = [], env = {}, root = ROOT) {
  const app = await _electron.launch({
    executablePath: ELECTRON,
    env: { ...process.env, ...NO_VOICES, ...env },
    args: appArguments(dataDir, ...args).with(0, root),
  });
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (...asked) => askAgainIfLost(() => evaluate(...asked));
  return new Window(app, await pageOf(app, 'kiosk'), dataDir);
}

export const cli = (...args) => cliAt(ROOT, ...args);

export function cliAt(root, ...args) {
  const { status, stdout, stderr } = spawnSync(ELECTRON, [join(root, 'out/main/cli.js'), ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', DISPLAY: '' },
    encoding: 'utf8',
  });
  const lines = args.includes('--json') ? stdout.split('\n').filter(Boolean) : [];
  return { status, stdout, stderr, json: lines.map((line) => JSON.parse(line)) };
}

/** Ends the app as a power cut would, with no chance to tidy up. */
export async function pullThePlug({ app }) {
  const child = app.process();
  const gone = new Promise((resolve) => child.once('exit', resolve));
  if (process.platform === 'win32') execFileSync('taskkill', ['/F', '/T', '/PID', `${child.pid}`]);
  else process.kill(-child.pid, 'SIGKILL');
  await gone;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const root = mkdtempSync(join(tmpdir(), 'citizens-chess-'));
    await use(() => mkdtempSync(join(root, 'folder-')));
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Opens the real app. Animations are stilled unless `motion` is asked for. */
  async launch({ folder }, use) {
    const windows = [];
    await use(async ({ dataDir = folder(), args = [], env = {}, motion = false, root } = {}) => {
      const window = await launchApp(dataDir, args, env, root);
      windows.push(window);
      // The same on every screen: a hosted runner's is smaller than the window.
      await window.page.setViewportSize({ width: 1366, height: 860 });
      await window.animate(motion);
      return window;
    });
    for (const { app } of windows) await app.close().catch(() => {});
    expect(windows.flatMap((window) => window.errors)).toEqual([]);
  },
});
