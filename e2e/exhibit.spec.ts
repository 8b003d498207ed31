import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { playOut } from '../engine/games/computer';
import { lifeIn } from '../engine/games/lives';
import { appArguments, cli, ELECTRON, expect, pullThePlug, test } from './support/app';

const PIN = '2468';
const ATTRACT = 'Two lives. Who wins?';

async function openKiosk({ launch, folder }, ...args) {
  const dataDir = folder();
  cli('set-pin', PIN, '--data-dir', dataDir);
  const window = await launch({ dataDir, args: ['--kiosk', ...args] });
  await window.sees(ATTRACT);
  return window;
}

const isForgotten = (window, id) =>
  expect.poll(async () => (await window.call('play.open', id)).failure?.code).toBe('not-found');

const logOf = ({ dataDir }) => readFileSync(join(dataDir, 'logs/app.log'), 'utf8');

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

test('a guess is asked for once, and Bartleby’s pawn refuses an order', async ({
  launch,
  folder,
}) => {
  const window = await openKiosk({ launch, folder }, '--seed', '1');
  await window.press('Other games');
  await window.button('Play alone').last().click();
  await window.press('Give him a desk');
  await window.ready();
  await window.press('Follow the arrow');
  await window.sees(/This time, [1-9] of 10 did/);
  await expect(window.board.getByRole('alert')).toHaveText('I would prefer not to.');
  expect((await window.view()).frames.at(-1).event.type).toBe('refusals');

  await window.press('Other games');
  await window.button('Play alone').first().click();
  for (const step of ['Skip', 'Go on', '70']) await window.press(step);
  await expect(window.button('Go on')).toBeFocused();
  await window.key('Enter');
  await window.play('e1e2');
  await expect(window.button('Let the computer play')).toBeFocused();
  expect(await window.page.evaluate(() => sessionStorage['visit-notes'])).toContain('"guess":70');

  await window.open({ screen: 'menu' });
  await window.button('Play alone').nth(1).click();
  await expect(window.page.getByRole('img', { name: /1 queen, 2 rooks/ })).toBeVisible();
  await window.press('Go on');
  await window.sees('Your move');
});

test('a whole visit outlives a slow machine and a reload, is counted once and calls no network', async ({
  launch,
  folder,
}) => {
  test.setTimeout(300_000);
  const netLog = join(folder(), 'net.json');
  // A life with dice, then a coin, and no win.
  const window = await openKiosk({ launch, folder }, '--seed', '10', `--log-net-log=${netLog}`);
  const { page } = window;
  const cdp = await window.page.context().newCDPSession(window.page);
  const slowly = { timeout: 60_000 };
  window.page.setDefaultTimeout(slowly.timeout);
  await window.page.getByRole('heading', { name: ATTRACT }).click();
  for (const step of ['Skip', 'Go on', 'Begin without a guess']) await window.press(step);
  await window.sees('The twin, born rich', slowly);
  // Two boards in a time-lapse are the most that the window has to draw.
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  for (const step of ['Follow the arrow', 'Let the computer play', 'Roll the dice'])
    await page.locator('.way button:not([aria-disabled=true])', { hasText: step }).click();
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await expect(window.button('Flip the coin')).toBeFocused(slowly);
  await page.reload();
  await window.press('Flip the coin');
  await window.sees('12 rounds, no win.', slowly);
  await window.sees('Your twin won.', slowly);
  expect(await page.evaluate(() => sessionStorage['visit-notes'])).not.toContain('guess');

  // The arrow is the computer's own play, and one of its moves is the visitor's.
  const played = (await window.view()).frames.flatMap(({ event }) => event ?? []);
  const levels = { white: 'casual', black: 'novice' };
  const alone = playOut({ setup: lifeIn(BUILT_IN[DEFAULT_SCENARIO]), levels, seed: 10 });
  expect(played.map(({ move }) => move)).toEqual(alone.map(({ move }) => move));
  expect(played.filter(({ move, by }) => move && !by)).toHaveLength(1);

  await window.press('See 100 lives');
  await window.press('What decided it?');
  await window.sees(/Played by the computer, \d+ in 100 win from a lone king/, slowly);
  await window.sees(/The computer played most of this life/, slowly);
  // Both throws were the visitor's own, so none is borrowed from the hundred.
  for (const step of ['Change one thing', 'Skip', 'Go on', 'Skip']) await window.press(step);
  const card = page.getByRole('article');
  await expect(card).toContainText(/Never won.*Won in round.*8 in 100/s);
  await expect(card).not.toContainText('In the game');
  await window.press('Finish');
  expect(logOf(window)).not.toContain('The renderer has');

  await window.unlock(PIN);
  const csv = join(folder(), 'visits.csv');
  await window.press('Export one row a day');
  await window.press(/^Save$/);
  await window.pick(dirname(csv), 'Save here');
  await window.sees('Saved as');
  expect(readFileSync(csv, 'utf8')).toMatch(/\r\n\d{4}-\d\d-\d\d,1,\d+,\d+,0,0,0,0,0,1,1,0,0\r\n$/);
  await window.quitBy('Quit the app');

  expect(cli('list', '--json', '--data-dir', window.dataDir).json, 'and its twin').toHaveLength(2);
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const outward = ['URL_REQUEST_START_JOB', 'TCP_CONNECT', 'UDP_CONNECT', 'DNS_TRANSACTION'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(outward).not.toContain(undefined);
  expect(events.filter(({ type }) => outward.includes(type))).toEqual([]);
});

test('staff can open with a life of choices, which resets with the visit', async ({
  launch,
  folder,
}) => {
  const window = await openKiosk({ launch, folder });
  await window.unlock(PIN);
  await window.page.getByLabel('Open with a life of choices').check();
  await window.press('Back');
  for (const step of ['Touch to live a life', 'Skip', 'Born poor', 'Go on'])
    await window.press(step);
  await window.sees('The white pieces are your wealth');
  const { head } = await window.view();
  await window.press('Leave');
  await window.sees(ATTRACT);
  await isForgotten(window, head.id);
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
      // macOS always has a menu, which is emptied.
      Menu.getApplicationMenu()?.items.length ?? 0,
      webContents.getZoomFactor(),
      webContents.isDevToolsOpened(),
      powerSaveBlocker.isStarted(0),
    ];
  });
  expect(state).toEqual([1, 0, 1, false, true]);

  // With no window manager nothing can really be minimised, so only the news of it is sent.
  const regained = await app.evaluate(({ BrowserWindow }) => {
    const [own] = BrowserWindow.getAllWindows();
    return ['minimize', 'leave-full-screen'].map((event) => {
      let asked;
      own.setKiosk = (on) => (asked = on);
      own.emit(event);
      return asked;
    });
  });
  expect(regained).toEqual([true, true]);
});

test('a renderer that crashes or hangs comes back in the same position', async ({
  launch,
  folder,
}) => {
  const window = await openKiosk({ launch, folder });
  await window.press('Other games');
  await window.button('Two players').first().click();
  await window.press('Begin round 1');
  await window.play('e1e2 e7e5');
  const fen = await window.board.getAttribute('data-fen');
  const crash = () =>
    window.app.evaluate(({ BrowserWindow }) =>
      process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'),
    );
  const hang = () => inPage(window, 'setTimeout(() => { for (;;); })');
  const position = () =>
    inPage(window, '!window.old && document.querySelector(".board")?.dataset.fen');
  for (const strike of [crash, hang]) {
    await expect.poll(() => inPage(window, 'window.old = true')).toBe(true);
    await strike();
    await expect.poll(position, { timeout: 60_000, intervals: [200] }).toBe(fen);
  }
  expect(logOf(window)).toMatch(/renderer has gone.*renderer has hung.*renderer has gone/s);
  await pullThePlug(window);
});

test('staff set up a kiosk, clone it, and it comes back by itself after a power cut', async ({
  launch,
  folder,
}) => {
  const first = await openKiosk({ launch, folder });
  const { page } = first;
  await page.mouse.move(20, 20);
  await page.mouse.down();
  await first.sees('Staff PIN');
  await page.mouse.up();
  for (const key of [...'1111', 'Enter']) await first.press(key);
  await first.sees('That is not the PIN.');
  for (const key of [...PIN, 'Enter']) await first.press(key);
  await first.sees('There were no visits on these days.');
  await first.press('Words, logo and colours');
  await page.getByLabel('Title', { exact: true }).fill('Unequal <b>starts</b>');
  await first.press('Save');
  await first.sees('Visitors will see it');
  await first.press('Back');
  await page.getByLabel('Bartleby Chess').uncheck();
  await page.getByLabel('High contrast').check();
  await page.getByLabel('Sound').uncheck();
  const file = join(folder(), 'exhibit-settings.json');
  await first.press('Export settings');
  await first.pick(dirname(file), 'Save here');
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
  await expect(again.page.locator('html')).toHaveClass(/high-contrast/);
  await again.button('Play alone').first().click();
  await again.press('Skip');
  await again.sees('You are Xin');
  await expect(again.button(/sound|mute/i)).toHaveCount(0);
  await again.press('Display');
  await again.sees('Large text');
  await expect(again.page.getByLabel('Sound')).toHaveCount(0);
});

test('an exhibit that was left open comes back after a power cut, until staff leave it', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  cli('set-pin', PIN, '--data-dir', dataDir);
  const first = await launch({ dataDir });
  await first.press('Exhibit');
  await first.press('Open the exhibit');
  await first.sees(ATTRACT);
  await pullThePlug(first);

  const again = await launch({ dataDir });
  await again.sees(ATTRACT);
  await again.unlock(PIN);
  await again.press('Leave exhibit mode');
  await again.sees('Is it a fair game?');
  await pullThePlug(again);
  await (await launch({ dataDir })).sees('Is it a fair game?');
});

test('a day at the kiosk: a detour, visitors who leave, a wrong PIN and staff who walk away', async ({
  launch,
  folder,
}) => {
  const window = await openKiosk({ launch, folder });
  const { page } = window;
  await page.clock.install();
  await page.reload();
  await page.getByLabel('Español').check();
  await window.press('Otros juegos');
  await page.locator('footer button').first().click();
  await window.sees(ATTRACT);
  await page.getByLabel('Español').check();
  await page.locator('.begin button').click();
  await window.press('Omitir');
  await page.locator('[data-scene] .board').first().waitFor();
  await page.clock.fastForward(91_000);
  await window.press('Empezar de nuevo');
  await window.sees(ATTRACT);

  await page.getByLabel('Français').check();
  await page.locator('.begin button').click();
  await window.press('Passer');
  await page.locator('[data-scene] .board').first().waitFor();
  const { head } = await window.view();
  await page.clock.fastForward(91_000);
  await expect(page.getByRole('timer')).toContainText(/1\d|20/);
  await window.press('Je suis là');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('timer')).toHaveCount(0);
  // The whole wait again: the dialog's `close` event counts as activity, and may follow that jump.
  await page.clock.fastForward(111_000);
  await window.sees(ATTRACT);
  await isForgotten(window, head.id);
  expect(cli('list', '--json', '--data-dir', window.dataDir).json).toContainEqual(
    expect.objectContaining({ id: head.id }),
  );

  await page.keyboard.press('F9');
  for (const answer of ['not the PIN', 'not the PIN', 'Too many attempts']) {
    await window.sees('Staff PIN');
    await page.keyboard.type('1111\n');
    await window.sees(answer);
  }
  await page.clock.fastForward(11_000);
  await expect(page.getByText('Too many attempts')).toHaveCount(0);
  // Which also ends the wait that the main process keeps by the real clock.
  cli('set-pin', PIN, '--data-dir', window.dataDir);
  await page.keyboard.type(`${PIN}\n`);
  await window.sees('What visitors meet');
  expect((await window.call('staff.evidence', {})).value).toMatchObject({ visits: 2 });

  await window.press('Words, logo and colours');
  const credit = page.getByRole('textbox', { name: 'Funder’s credit' });
  await page.getByLabel('Language of these words').selectOption('fr');
  await credit.fill('Merci');
  await window.key('End');
  await page.clock.fastForward(45_000);
  await window.sees('This screen locks in');
  await page.clock.fastForward(16_000);
  await window.sees(ATTRACT);
  await expect
    .poll(async () => (await window.call('staff.evidence', {})).failure?.detail)
    .toContain('PIN');

  await page.keyboard.press('F9');
  await window.sees('Staff PIN');
  await page.keyboard.type(`${PIN}\n`);
  await expect(credit).toHaveValue('Merci');
});

test('every way back to the attract loop ends the visit, and a lock takes the file picker with it', async ({
  launch,
  folder,
}) => {
  const window = await openKiosk({ launch, folder }, '--seed', '1');
  const { page } = window;
  await page.clock.install();
  await page.reload();
  const leaving = {
    10: () => window.press('Leave'),
    20: async () => {
      await window.open({ screen: 'menu' });
      await window.press('Back');
    },
    30: async () => {
      await window.unlock(PIN);
      await window.press('Back');
    },
  };
  for (const [guess, leave] of Object.entries(leaving)) {
    // Only a new visitor is asked to guess. None of these goes on to begin the life.
    for (const step of ['Touch to live a life', 'Skip', 'Go on', guess]) await window.press(step);
    const { id } = JSON.parse(decodeURIComponent(new URL(page.url()).hash.slice(1)));
    await leave();
    await window.sees(ATTRACT);
    await expect.poll(() => page.evaluate(() => sessionStorage.length)).toBe(0);
    await isForgotten(window, id);
  }
  await window.press('Other games');
  await window.press('Back');

  await window.unlock(PIN);
  const stick = folder();
  await window.press('Export one row a visit');
  await window.press('Save');
  await window.pick(stick, 'Save here');
  await window.sees('Saved as');
  const rows = readFileSync(join(stick, 'each-visit.csv'), 'utf8').trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',')[5])).toEqual(Object.keys(leaving));

  await window.press('Import settings');
  await window.sees('Choose a file');
  await page.clock.fastForward(61_000);
  await window.sees(ATTRACT);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await window.call('picker.list')).failure.detail).toContain('PIN');
});

test('a new kiosk opens past a stray lock file, and takes its PIN only from the command line', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  mkdirSync(join(dataDir, 'window'));
  writeFileSync(join(dataDir, 'window/SingletonLock'), '');
  const window = await launch({ dataDir, args: ['--kiosk'] });
  await window.sees(ATTRACT);
  await window.page.keyboard.press('F9');
  await window.sees('none can be chosen here');
  expect((await window.call('exhibit.choosePin', '1111')).failure.detail).toContain('PIN');
  await window.press('Cancel');
  cli('set-pin', PIN, '--data-dir', dataDir);
  await window.unlock(PIN);

  const second = spawnSync(ELECTRON, appArguments(dataDir, '--kiosk'), { timeout: 60_000 });
  expect(second.status).toBe(0);
});

test('a kiosk that cannot write its data exits with an error and the reason', ({ folder }) => {
  // Permissions would not stop root, but nobody can make a folder where a file is.
  const dataDir = folder();
  writeFileSync(join(dataDir, 'window'), '');
  const { status, stderr } = spawnSync(ELECTRON, appArguments(dataDir, '--kiosk'), {
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(status).toBe(1);
  expect(stderr).toContain('cannot start');
  expect(stderr).toContain(dataDir);
});

test(
  'at the top level the closing screen fills in as it waits, and says its odds are rough',
  { tag: '@long' },
  async ({ launch }) => {
    const window = await launch();
    const { exhibit } = (await window.call('settings.read')).value;
    await window.call('settings.change', { exhibit: { ...exhibit, level: 'master' } });
    await window.call('staff.enter');
    const scenario = { name: 'Brief', rounds: 1, dice: { fromRound: 1, count: 1 } };
    const players = { white: {}, black: { level: 'master' } };
    const { value: id } = await window.call('play.start', {
      setup: { game: 'citizens', scenario },
      players,
    });
    await window.open({ screen: 'closing', id });
    await window.sees('None of these 100 won', { timeout: 60_000 });
    await window.press('What decided it?');
    await window.sees('Born rich');
    await window.sees(/level: Club\. The figures are rough/, { timeout: 60_000 });

    await window.call('exhibit.reset');
    expect((await window.call('account.of', { id })).failure.code).toBe('not-found');
  },
);
