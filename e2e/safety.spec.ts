import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appArguments, ELECTRON, expect, test } from './support/app';

test('illegal, stale and malformed intents change nothing', async ({ launch }) => {
  const window = await launch();
  await window.beginLife();
  await window.play('e1e2');
  const before = await window.view();
  const act = (at, intent) => window.call('play.act', { id: before.head.id, at, intent });

  await act(1, { type: 'move', move: 'e7e1' });
  await act(0, { type: 'move', move: 'e7e5' });
  await act(1, { type: 'chance' });
  expect((await act(1, { type: 'dice', values: [6, 6, 6] })).failure.code).toBe('invalid');
  expect((await window.call('constructor')).failure.code).toBe('invalid');
  expect((await window.call('play.open', "' OR 1=1 --")).failure.code).toBe('not-found');
  expect(await window.view()).toEqual(before);

  await Promise.all([act(1, { type: 'draw' }), act(1, { type: 'draw' })]);
  expect((await window.view()).at).toBe(2);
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
    };
  });
  expect(attempts).toEqual({
    node: 'undefined',
    inline: false,
    opened: null,
    fetched: false,
    permission: 'denied',
  });

  await page.evaluate(() => (location.href = 'app://citizens-chess/elsewhere.html'));
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => location.pathname)).toBe('/index.html');
  const outside = await app.evaluate(({ net }) =>
    net.fetch('app://citizens-chess/..%2Fmain/main.js').then((response) => response.status),
  );
  expect(outside).toBe(404);
  window.errors = window.errors.filter((text) => !text.includes('Content Security Policy'));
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
