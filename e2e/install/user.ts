import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, chownSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { Window } from '../support/window';

export const STAGE = process.env.CITIZENS_STAGE;
const HOME = join(STAGE, 'home');
export const DATA = join(HOME, '.config/citizens-chess');

const [uid, gid] = ['-u', '-g'].map((flag) =>
  Number(execFileSync('id', [flag, process.env.CITIZENS_USER], { encoding: 'utf8' })),
);

/** Nothing that points at the checkout, its runtime or root's own folders. */
const INHERITED =
  /^(npm_|XDG_|CITIZENS_|ELECTRON_OVERRIDE|INIT_CWD|OLDPWD|PWD|DISPLAY|XAUTHORITY)/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  HOME,
};
const asUser = { uid, gid, cwd: HOME, env };

/** Gives the user a home with no sessions in it. Downloads stay, to save fetching them twice. */
export function startAfresh() {
  mkdirSync(HOME, { recursive: true });
  chownSync(HOME, uid, gid);
  rmSync(DATA, { recursive: true, force: true });
}

/** Runs a command as the user, with no display. */
export function command(program, ...args) {
  return execFileSync(program, args, { ...asUser, encoding: 'utf8' }).trim();
}

/** Opens the app as the user. The fuses shut out Playwright's own launcher, hence the port. */
export async function withWindow(program, use, flags = []) {
  const portFile = join(DATA, 'window/DevToolsActivePort');
  rmSync(portFile, { force: true });
  const child = spawn(
    'xvfb-run',
    [
      '-a',
      '-s',
      '-screen 0 1600x1000x24',
      program,
      '--seed',
      '2',
      '--remote-debugging-port=0',
      ...flags,
    ],
    {
      ...asUser,
      detached: true,
      stdio: 'inherit',
    },
  );
  const exited = once(child, 'exit');
  try {
    await expect
      .poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8'))
      .toMatch(/^\d+\n/);
    const browser = await chromium.connectOverCDP(
      `http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`,
    );
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(30_000);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const window = new Window(undefined, page, DATA);
    const result = await use(window);
    expect(window.errors).toEqual([]);
    await page.close();
    expect(await exited).toEqual([0, null]);
    return result;
  } finally {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
  }
}
