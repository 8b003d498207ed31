import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { appArguments, ELECTRON, expect, ROOT, test } from './support/app';

test('illegal, stale and malformed intents change nothing, nor does a search that ends second', async ({
  launch,
}) => {
  const window = await launch();
  await window.beginLife();
  await window.play('e1e2');
  const before = await window.view();
  const act = (at, intent) => window.call('play.act', { id: before.head.id, at, intent });

  await act(1, { type: 'move', move: 'e7e1' });
  await act(0, { type: 'move', move: 'e7e5' });
  await act(1, { type: 'chance' });
  expect((await act(1, { type: 'dice', values: [6, 6, 6] })).failure.code).toBe('invalid');
  expect((await window.call('constructor')).failure.detail).toBe('There is no such request.');
  expect((await window.call('play.open', "' OR 1=1 --")).failure.code).toBe('not-found');
  expect(await window.view()).toEqual(before);

  const search = { type: 'computer', steps: 1 };
  await Promise.all([act(1, search), act(1, search)]);
  expect((await window.view()).at).toBe(2);
  await Promise.all([act(2, { type: 'draw' }), act(2, { type: 'draw' })]);
  expect((await window.view()).at).toBe(3);
});

test('the page is sandboxed and cannot leave the app', async ({ launch }) => {
  const window = await launch();
  const { page, app } = window;
  await window.sees('Is it a fair game?');
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });

  const attempts = await page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    return {
      node: typeof require,
      inline: window.ran ?? false,
      opened: open('about:blank'),
      fetched: await fetch(location.href).then(
        () => true,
        () => false,
      ),
      permission: await Notification.requestPermission(),
      checked: (await navigator.permissions.query({ name: 'notifications' })).state,
    };
  });
  expect(attempts).toEqual({
    node: 'undefined',
    inline: false,
    opened: null,
    fetched: false,
    permission: 'denied',
    checked: 'denied',
  });

  // Listeners run in order, so these see what the app's own have decided.
  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    globalThis.refused = {};
    const note = (name) => (event) => {
      globalThis.refused[name] = event.defaultPrevented;
      event.preventDefault();
    };
    webContents.on('will-navigate', note('navigation'));
    webContents.session.on('will-download', note('download'));
    webContents.downloadURL('data:text/plain,moves');
  });
  await page.evaluate(() => void (location.href = 'app://citizens-chess/elsewhere.html'));
  await expect
    .poll(() => app.evaluate(() => globalThis.refused))
    .toEqual({ navigation: true, download: true });
  window.errors = window.errors.filter((text) => !text.includes('Content Security Policy'));
});

test('only the app’s own files are served, and only its own page is answered', async ({
  launch,
  folder,
}) => {
  const window = await launch();
  await window.sees('Is it a fair game?');
  const file = join(folder(), 'page.html');
  writeFileSync(file, 'Not ours');
  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');

  const answers = await window.app.evaluate(
    ({ net }, urls) =>
      Promise.all(
        urls.map((url) =>
          net.fetch(url).then(
            ({ status }) => status,
            ({ message }) => message,
          ),
        ),
      ),
    [
      'app://citizens-chess/index.html',
      'app://citizens-chess/..%2Fmain/main.js',
      'app://citizens-chess/licences.json',
      'app://another/index.html',
      `http://127.0.0.1:${server.address().port}/`,
    ],
  );
  server.close();
  expect(answers).toEqual([
    200,
    ...Array(3).fill('net::ERR_FILE_NOT_FOUND'),
    'net::ERR_BLOCKED_BY_CLIENT',
  ]);
  const opened = await window.app.evaluate(
    ({ BrowserWindow }, url) =>
      new BrowserWindow({ show: false }).loadURL(url).catch(({ code }) => code),
    pathToFileURL(file).href,
  );
  expect(opened).toBe('ERR_BLOCKED_BY_CLIENT');

  const refusals = await window.app.evaluate(
    async ({ BrowserWindow }, preload) => {
      const ask = async ({ webContents }, url) => {
        await webContents.loadURL(url);
        return (await webContents.executeJavaScript('bridge.call("settings.read")')).failure
          ?.detail;
      };
      const own = BrowserWindow.fromId(1);
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      return [
        await ask(stranger, 'app://citizens-chess/index.html'),
        await ask(own, 'data:text/html,Not ours'),
      ];
    },
    join(ROOT, 'out/preload/preload.cjs'),
  );
  expect(refusals).toEqual(Array(2).fill('The request did not come from the app’s window.'));
});

test('a second copy on the same data brings the first forward and exits', async ({ launch }) => {
  const { app, dataDir } = await launch();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  const [code] = await once(spawn(ELECTRON, appArguments(dataDir), { stdio: 'ignore' }), 'exit');
  expect(code).toBe(0);
  await expect
    .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible()))
    .toBe(true);
});
