// Tries an installed package: node build/package/smoke.mjs COMMAND [PROGRAM]
// PROGRAM opens the window, for a package that has no command of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';

const PIN = '2468';
const timeout = 120_000;
const [command, program = command] = process.argv.slice(2).map((path) => resolve(path));
const dataDir = mkdtempSync(join(tmpdir(), 'citizens-chess-'));

/** @type {(file: string, ...args: string[]) => [string, string[]]} */
const invocation = (file, ...args) =>
  file.endsWith('.cmd') ? ['cmd', ['/c', file, ...args]] : [file, args];

execFileSync(...invocation(command, 'set-pin', PIN, '--data-dir', dataDir), { stdio: 'inherit' });
// Through Chromium's own debugging port, because the fuses shut out Playwright's Electron driver.
const app = spawn(
  ...invocation(program, '--kiosk', '--data-dir', dataDir, '--remote-debugging-port=0'),
  { stdio: 'inherit' },
);
const exited = once(app, 'exit');
try {
  const portFile = join(dataDir, 'window', 'DevToolsActivePort');
  const port = () => existsSync(portFile) && parseInt(readFileSync(portFile, 'utf8'));
  await expect.poll(port, { timeout }).toBeTruthy();
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port()}`)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  page.setDefaultTimeout(timeout);

  await page.locator('.begin button').click();
  await page.locator('.board').waitFor();
  await page.keyboard.press('F9');
  await page.getByText('Staff PIN').waitFor();
  await page.keyboard.type(`${PIN}\n`);
  const quit = page.getByRole('button', { name: 'Quit the app' });
  await quit.waitFor();
  // The app may be gone before the click is known to have landed.
  await quit.click().catch(() => undefined);
  await expect.poll(() => app.exitCode, { timeout }).toBe(0);

  const listed = execFileSync(...invocation(command, 'list', '--json', '--data-dir', dataDir));
  expect(JSON.parse(String(listed))).toHaveProperty('id');
  console.log(`${program} opened, stored a life and quit.`);
} finally {
  app.kill('SIGKILL');
  await exited;
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
}
