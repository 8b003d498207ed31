import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, expect, pullThePlug, test } from './support/app';

const PIN = '2468';
const ATTRACT = 'The same player. A different start.';

async function openKiosk({ launch, folder }, ...args) {
  const dataDir = folder();
  cli('set-pin', PIN, '--data-dir', dataDir);
  const window = await launch({ dataDir, args: ['--kiosk', ...args] });
  await window.sees(ATTRACT);
  return window;
}

async function unlock(window) {
  await window.page.keyboard.press('F9');
  await window.sees('Staff PIN');
  await window.page.keyboard.type(`${PIN}\n`);
  await window.sees('What visitors meet');
}

/** Evaluated through the main process, since Playwright's page does not outlive its renderer. */
const inPage = ({ app }, code) =>
  app.evaluate(
    ({ BrowserWindow }, code) =>
      Promise.race([
        BrowserWindow.getAllWindows()[0]
          .webContents.executeJavaScript(code)
          .catch(() => null),
        new Promise((resolve) => setTimeout(resolve, 300, null)),
      ]),
    code,
  );

test('a visit, from one touch to the closing screen, is counted once and calls no network', async ({
  launch,
  folder,
}) => {
  const netLog = join(folder(), 'net.json');
  const window = await openKiosk({ launch, folder }, `--log-net-log=${netLog}`);
  await window.sees('Born with nothing', { timeout: 30_000 });
  await window.page.getByRole('heading', { name: ATTRACT }).click();
  await window.press('Begin round 1');
  await window.sees('One square in any direction');
  await window.changing(() => window.press('Play the arrow'));
  await window.press('Live the rest of this life');
  await window.button('How does your life compare?').click({ timeout: 100_000 });
  await window.sees('You are the first visitor');
  await window.sees(/\d+ in 100 win/);
  await window.press('Finish');

  await unlock(window);
  const csv = join(folder(), 'visits.csv');
  await window.choosePaths(csv);
  await window.press('Export CSV');
  await window.sees('Saved as');
  expect(readFileSync(csv, 'utf8')).toMatch(/\r\n\d{4}-\d\d-\d\d,1,\d+,\d+,0,0,0,0,0,1,1,0,0\r\n$/);
  await window.quitBy('Quit the app');

  expect(cli('list', '--json', '--data-dir', window.dataDir).json).toHaveLength(1);
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const outward = ['URL_REQUEST_START_JOB', 'TCP_CONNECT', 'UDP_CONNECT', 'DNS_TRANSACTION'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(outward).not.toContain(undefined);
  expect(events.filter(({ type }) => outward.includes(type))).toEqual([]);
});

test('left alone it warns, then saves the session and forgets the visitor', async ({
  launch,
  folder,
}) => {
  const window = await openKiosk({ launch, folder });
  const { page } = window;
  await page.clock.install();
  await page.reload();
  await page.getByLabel('Français').check();
  await page.locator('.begin button').click();
  await expect(window.board).toBeVisible();
  const { head } = await window.view();

  await page.clock.fastForward(91_000);
  await expect(page.getByRole('timer')).toContainText(/1\d|20/);
  await page.getByRole('dialog').getByRole('button').click();
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await window.sees(ATTRACT);
  expect((await window.call('play.open', head.id)).failure.code).toBe('not-found');
  expect(cli('list', '--json', '--data-dir', window.dataDir).json).toMatchObject([{ id: head.id }]);
});

test('there is no way out', async ({ launch, folder }) => {
  const window = await openKiosk({ launch, folder });
  const { app, page } = window;
  await page.evaluate(() => {
    window.keys = [];
    addEventListener('keydown', ({ key }) => window.keys.push(key));
  });
  // Chromium holds back input until a new page has been drawn.
  await page.keyboard.press('Shift');
  await page.screenshot();
  await page.evaluate(() => (window.keys = []));
  await app.evaluate(({ BrowserWindow }) => {
    const [own] = BrowserWindow.getAllWindows();
    const shortcuts = [
      'control+W',
      'control+Q',
      'control+R',
      'control+=',
      'control+shift+I',
      'meta+Q',
      'alt+F4',
      'alt+Left',
      'F5',
      'F11',
      'F12',
      'X',
    ];
    for (const shortcut of shortcuts) {
      const modifiers = shortcut.split('+');
      own.webContents.sendInputEvent({ type: 'keyDown', keyCode: modifiers.pop(), modifiers });
    }
    own.close();
  });
  await expect.poll(() => page.evaluate(() => window.keys)).toEqual(['x']);

  await page.mouse.move(500, 30);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -600);
  await page.keyboard.up('Control');
  const prevented = await page.evaluate(() =>
    ['contextmenu', 'dragstart', 'dragover', 'drop'].map(
      (type) => !document.body.dispatchEvent(new Event(type, { bubbles: true, cancelable: true })),
    ),
  );
  expect(prevented).toEqual([true, true, true, true]);
  await window.press('Other games');
  await page.getByText('Two equal armies').click({ clickCount: 3 });
  expect(await page.evaluate(() => [String(getSelection()), visualViewport.scale])).toEqual([
    '',
    1,
  ]);

  for (const name of [
    'transfer.import',
    'backups.save',
    'staff.quit',
    'staff.leave',
    'play.unfinished',
    'app.about',
  ]) {
    expect((await window.call(name)).failure.detail).toContain('PIN');
  }
  expect((await window.call('exhibit.choosePin', '1111')).failure.code).toBe('invalid');
  const state = await app.evaluate(({ BrowserWindow, Menu, powerSaveBlocker }) => {
    const windows = BrowserWindow.getAllWindows();
    const { webContents } = windows[0];
    return [
      windows.length,
      Menu.getApplicationMenu(),
      webContents.getZoomFactor(),
      webContents.isDevToolsOpened(),
      powerSaveBlocker.isStarted(0),
    ];
  });
  expect(state).toEqual([1, null, 1, false, true]);
});

for (const [fate, strike] of Object.entries({
  crashed: (window) =>
    window.app.evaluate(({ BrowserWindow }) =>
      process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'),
    ),
  hung: (window) => inPage(window, 'setTimeout(() => { for (;;); })'),
})) {
  test(`a ${fate} renderer comes back in the same position`, async ({ launch, folder }) => {
    const window = await openKiosk({ launch, folder });
    await window.press('Other games');
    await window.button('Two players').first().click();
    await window.press('Begin round 1');
    await window.play('e1e2 e7e5');
    const fen = await window.board.getAttribute('data-fen');
    await inPage(window, 'window.old = true');
    await strike(window);
    await expect
      .poll(() => inPage(window, '!window.old && document.querySelector(".board")?.dataset.fen'), {
        timeout: 30_000,
      })
      .toBe(fen);
    expect(readFileSync(join(window.dataDir, 'logs/app.log'), 'utf8')).toContain(
      'The renderer has gone',
    );
    await pullThePlug(window);
  });
}

test('staff set up a kiosk, clone it, and it comes back by itself after a power cut', async ({
  launch,
  folder,
}) => {
  const first = await openKiosk({ launch, folder });
  const { page } = first;
  await page.mouse.move(20, 20);
  await page.mouse.down();
  await first.sees('Staff PIN', { timeout: 10_000 });
  await page.mouse.up();
  for (const key of [...'1111', 'Enter']) await first.press(key);
  await first.sees('That is not the PIN.');
  for (const key of [...PIN, 'Enter']) await first.press(key);
  await page.getByLabel('Title (English)').fill('Unequal <b>starts</b>');
  await page.getByLabel('Bartleby Chess').uncheck();
  const file = join(folder(), 'settings.json');
  await first.choosePaths(file);
  await first.press('Export settings');
  await first.sees('Saved as');

  const config = folder();
  const clone = await launch({ env: { XDG_CONFIG_HOME: config } });
  await clone.press('Exhibit');
  await clone.choosePaths(file);
  await clone.press('Import settings');
  await clone.sees('have been imported');
  // Elsewhere this would register a real login item on the machine that runs the tests.
  const linux = process.platform === 'linux';
  await clone.page.getByLabel(linux ? 'Start the exhibit at login' : 'Always start').click();
  await clone.sees('Choose a staff PIN');
  await clone.page.keyboard.type('9753\n9753\n');
  await expect(clone.page.getByLabel('Always start')).toBeChecked();
  await clone.press('Open the exhibit');
  await clone.sees('Unequal <b>starts</b>');
  expect(existsSync(join(config, 'autostart/citizens-chess.desktop'))).toBe(linux);
  await pullThePlug(clone);

  const again = await launch({ dataDir: clone.dataDir });
  await again.sees('Unequal <b>starts</b>');
  await again.press('Other games');
  await expect(again.button('Play alone')).toHaveCount(2);
});
