import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, expect, pullThePlug, test } from './support/app';

const ATTRACT = 'Two lives. Who wins?';
const NEVER = Array(7).fill(null);

test('a closed exhibit rests, does its upkeep, wakes to a touch, and tells status', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  const status = () => {
    const run = cli('status', '--json', '--data-dir', dataDir);
    return [run.status, run.json[0].checks[0].code];
  };
  expect(status()).toEqual([2, 'app.unheard']);

  cli('set-pin', '2468', '--data-dir', dataDir);
  const window = await launch({ dataDir, args: ['--wall'] });
  await window.call('settings.change', { hours: NEVER, printer: 'No such printer' });
  await window.call('staff.enter');
  // A day has passed since the start's own upkeep.
  await window.app.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 25 * 3_600_000;
  });
  const old = await window.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents) => contents.getOSProcessId()),
  );
  expect(old).toHaveLength(2);
  await window.page.reload();
  await expect
    .poll(() => readFileSync(join(dataDir, 'logs/app.log'), 'utf8'), { timeout: 30_000 })
    .toContain('Upkeep is done');
  await window.page.waitForFunction(() => document.body.textContent.includes('Touch to wake'));
  const running = () => window.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  await expect.poll(async () => (await running()).filter((pid) => old.includes(pid))).toEqual([]);

  await window.unlock('2468');
  await window.sees('Last made on');
  await window.sees('Not found, so visitors cannot print');
  await window.press('Print a test');
  await window.sees('It was not printed');

  await pullThePlug(window);
  await expect.poll(status).toEqual([0, 'app.off']);
  const morning = await launch({ dataDir });
  await morning.press('Touch to wake');
  await morning.sees(ATTRACT);
  await expect.poll(status).toEqual([0, 'app.running']);
});
