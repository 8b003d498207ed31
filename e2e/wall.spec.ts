import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pageOf } from '../bench/app/launch';
import { BUILT_IN, DEFAULT_SCENARIO } from '../engine/citizens/scenarios';
import { cli, expect, test } from './support/app';

const PIN = '2468';
const PLAYERS = { white: { name: 'Zoë' }, black: { name: 'Amara' } };

/** Through the main process, since Playwright's page does not outlive its renderer. */
const onWall = ({ app }, code) =>
  app.evaluate(({ BrowserWindow }, code) => {
    const wall = BrowserWindow.getAllWindows().find(({ id }) => id > 1);
    const answer = wall?.webContents.executeJavaScript(code).catch(() => '');
    return Promise.race([answer ?? '', new Promise((resolve) => setTimeout(resolve, 500, ''))]);
  }, code);

const wallSays = (window, text) =>
  expect
    .poll(() => onWall(window, 'document.body.textContent'), { timeout: 30_000, intervals: [100] })
    .toMatch(text);

const walls = ({ app }) =>
  app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .filter(({ id }) => id > 1)
      .map((wall) => ({ ...wall.getBounds(), focusable: wall.isFocusable() })),
  );

/** A virtual screen has one display, so the system's list of them is stood in for. */
const plug = ({ app }, id) =>
  app.evaluate(({ screen }, id) => {
    const own = screen.getPrimaryDisplay();
    // Smaller than any real screen: X11 takes a pixel off a window that is exactly as large.
    const size = { width: 800, height: 600 };
    const second = {
      ...own,
      id,
      label: 'Projector',
      size,
      bounds: { x: own.size.width, y: 0, ...size },
    };
    screen.getAllDisplays = () => (id ? [own, second] : [own]);
    screen.emit(id ? 'display-added' : 'display-removed', {}, second);
  }, id);

test('the wall follows a life on the display that staff chose, through a pulled cable and a crash', async ({
  launch,
}) => {
  const window = await launch();
  await window.press('Exhibit');
  await plug(window, 7);
  await window.page.getByLabel('Display for the wall').selectOption('Projector 800 × 600');
  await wallSays(window, 'A hundred lives');
  expect(await walls(window)).toMatchObject([{ width: 800, focusable: false }]);

  const setup = { game: 'citizens', scenario: BUILT_IN['born-wealthy'] };
  await window.startCustom(setup, { players: PLAYERS });
  await window.press('Begin round 1');
  await window.play('e2e4');
  const shown = () => onWall(window, 'document.querySelector("[data-fen]")?.dataset.fen');
  await expect.poll(shown).toContain('/4P3/');
  expect(await onWall(window, 'document.body.innerHTML')).not.toMatch(/Zoë|Amara/);

  await plug(window, null);
  await expect.poll(() => walls(window)).toEqual([]);
  await window.play('d7d5');
  await plug(window, 8);
  await expect.poll(shown, { timeout: 30_000 }).toContain('/3p4/4P3/');

  await window.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows().find(({ id }) => id > 1);
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
  });
  await window.play('e4d5');
  await expect.poll(shown, { timeout: 30_000 }).toContain('/3P4/8/');

  // Closing the app's own window leaves no wall to keep it running.
  await Promise.all([window.app.waitForEvent('close'), window.page.close()]);
});

test('with one display the wall is no way out of a kiosk, gathers a life once its end is seen, and the visit is exported', async ({
  launch,
  folder,
}) => {
  const dataDir = folder();
  cli('set-pin', PIN, '--data-dir', dataDir);
  const window = await launch({ dataDir, args: ['--kiosk', '--wall'] });
  await expect(window.button('Touch to live a life')).toBeFocused();
  await wallSays(window, 'A hundred lives');
  const wall = await pageOf(window.app, 'wall');
  wall.on('pageerror', (error) => window.errors.push(error.message));
  await expect(wall.locator('button, a, input, [tabindex]')).toHaveCount(0);
  for (const name of ['wall.show', 'wall.choose', 'exhibit.reset', 'play.open', 'staff.leave'])
    expect(await wall.evaluate((name) => bridge.call(name, null), name)).toMatchObject({
      failure: { detail: expect.stringContaining('PIN') },
    });
  await (await window.app.browserWindow(wall)).evaluate((own) => own.close());
  expect(await walls(window)).toHaveLength(1);

  // The whole life is played and stored, while its visitor has seen only the first position.
  const setup = { game: 'citizens', scenario: { ...BUILT_IN[DEFAULT_SCENARIO], rounds: 1 } };
  const players = { white: {}, black: { level: 'novice' } };
  await window.startCustom(setup, { players, seed: 1 });
  await wallSays(window, 'Round 1 of 1');
  await window.call('exhibit.visit', { place: 'born', language: 'en' });
  await window.call('exhibit.note', { guess: 40 });
  const { head, legal } = await window.view();
  const act = async (at, intent) =>
    (await window.call('play.act', { id: head.id, at, intent })).value;
  await act(0, { type: 'move', move: legal[0] });
  let update = await act(0, { type: 'move', move: legal[0] });
  while (update.awaiting) update = await act(update.at, { type: 'computer', steps: 50 });
  await wall.reload();
  await wallSays(window, 'Round 1 of 1');
  expect(await wall.evaluate(() => bridge.call('wall.today', []))).toMatchObject({
    value: { others: [] },
  });

  await window.page.reload();
  await wallSays(window, /Xin ran out of rounds.*Other lives today/s);
  expect(
    await wall.evaluate((scenario) => bridge.call('wall.today', [scenario]), setup.scenario),
  ).toMatchObject({ value: { starts: [{ lives: 1, won: 0 }], others: [] } });

  await window.unlock(PIN);
  await wallSays(window, 'A hundred lives');
  await window.sees('Only one visit so far');
  await window.sees('Guesses not shown: 1.');
  const csv = join(folder(), 'each-visit.csv');
  await window.press('Export one row a visit');
  await window.press(/^Save$/);
  await window.pick(dirname(csv), 'Save here');
  await window.sees('Saved as');
  const [columns, ...rows] = readFileSync(csv, 'utf8')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(
    rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))),
  ).toMatchObject([
    { guess: '40', reached_born: '1', reached_why: '0', moves_by_hand: '1', answer: '' },
  ]);

  await window.page.getByLabel('Citizen’s Chess', { exact: true }).uncheck();
  await wallSays(window, /^(?!.*(hundred lives|lives today)).*prefer/is);
  await window.quitBy('Quit the app');
});

test('the wall shows the dice only once they have landed for the visitor', async ({ launch }) => {
  const window = await launch({ args: ['--wall'], motion: true });
  const { page } = window;
  const wall = await pageOf(window.app, 'wall');
  const scenario = { ...BUILT_IN['born-wealthy'], dice: { fromRound: 1, count: 3 } };
  const players = { white: {}, black: { level: 'random' } };
  await page.locator('main').waitFor();
  const start = { setup: { game: 'citizens', scenario }, players, seed: 1 };
  const { value: id } = await window.call('play.start', start);
  await window.open({ screen: 'visit', id });
  for (const scene of ['birth', 'guess'])
    await page.locator(`[data-scene=${scene}] .way button`).click();

  // What the visitor is looking at, each time that the wall is told of dice.
  await page.evaluate(() => {
    window.heard = [];
    bridge.listen((topic, news) => {
      if (topic === 'wall' && news?.dice.length)
        heard.push(document.querySelector('main').dataset.scene);
    });
  });
  await page.locator('[data-scene=dice] .way button').click();
  await expect(wall.locator('.die')).toHaveCount(3, { timeout: 30_000 });
  await expect.poll(() => page.evaluate('heard.length')).toBeGreaterThan(0);
  expect(await page.evaluate('heard')).not.toContain('roll');
});
