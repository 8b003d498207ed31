import { expect } from '@playwright/test';

let aiming = false;

/**
 * The app ignores a second press in the same place that comes faster than anyone could aim it,
 * unless the mouse has been away meanwhile. So a locator's presses come from afar, and are all
 * meant. `dblclick`, `page.mouse` and `Window.doubleTap` stay as hasty as they are.
 */
function aimEveryPress(page) {
  if (aiming) return;
  aiming = true;
  const locators = Object.getPrototypeOf(page.locator('html'));
  for (const name of ['click', 'dblclick', 'check', 'uncheck']) {
    const press = locators[name];
    locators[name] = async function (...options) {
      await withdraw(this.page());
      return press.apply(this, options);
    };
  }
  const { press } = locators;
  locators.press = async function (key, options) {
    if (key === 'Enter' || key === 'Space') await this.page().keyboard.press('Shift');
    return press.call(this, key, options);
  };
}

/** To two places, since the last press may have been at either. */
async function withdraw(page) {
  await page.mouse.move(0, 0);
  await page.mouse.move(0, 400);
}

/** The app's window, worked as a person would: by what it says, and by pointing at the board. */
export class Window {
  errors = [];

  constructor(app, page, dataDir) {
    Object.assign(this, { app, page, dataDir });
    aimEveryPress(page);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  get board() {
    return this.page.locator('.board').first();
  }

  get prompt() {
    return this.page.locator('.prompt');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  press(name) {
    return this.button(name).last().click();
  }

  /** Presses a key on purpose: any other key tells the app that an Enter is not the last one's echo. */
  async key(name) {
    await expect(this.page.locator('body[inert]')).toHaveCount(0);
    await this.page.keyboard.press('Shift');
    await this.page.keyboard.press(name);
  }

  /** Real touches: `fingers` are all that are down, or for `touchEnd` those that lift. */
  async touch(type, fingers, timestamp) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: fingers, timestamp });
  }

  /** Where to press a control, once it can be pressed. */
  async middle(locator) {
    await locator.click({ trial: true });
    await withdraw(this.page);
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Two taps `gap` ms apart by their own clock, however busy the machine. With `between`, the
   * second is delivered only when that has come true, so that it lands on what came next.
   * `during` happens while the second is down.
   */
  async doubleTap(locator, { gap = 150, between, during } = {}) {
    const finger = { ...(await this.middle(locator)), id: 0 };
    const first = Date.now() / 1000;
    for (const time of [first, first + gap / 1000]) {
      await this.touch('touchStart', [finger], time);
      if (time !== first) await during?.();
      await this.touch('touchEnd', [finger], time + 0.02);
      if (time === first) await between?.();
    }
  }

  /** The app may be gone before Playwright hears that its click landed. */
  async quitBy(name) {
    await this.button(name).click({ trial: true });
    await Promise.all([this.app.waitForEvent('close'), this.press(name).catch(() => {})]);
  }

  sees(text, options) {
    return expect(this.page.getByText(text).first()).toBeVisible(options);
  }

  call(name, payload) {
    return this.page.evaluate(
      ([name, payload]) => window.bridge.call(name, payload),
      [name, payload],
    );
  }

  /** What the main process holds for the session on screen. */
  async view() {
    const { id } = JSON.parse(decodeURIComponent(new URL(this.page.url()).hash.slice(1)));
    return (await this.call('play.open', id)).value;
  }

  /** Answers the system's file dialogs, which cannot be clicked, with these paths. */
  choosePaths(...paths) {
    return this.app.evaluate(({ dialog }, paths) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: paths[0] });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: paths });
    }, paths);
  }

  /** Goes to a folder in a locked machine's own picker, and presses a file or the confirming button. */
  async pick(folder, button) {
    const path = this.page.getByRole('dialog').getByLabel('Folder', { exact: true });
    await expect(path).not.toHaveValue('');
    await path.fill(folder);
    await path.press('Enter');
    await this.press(button);
  }

  /** Emulated, because a real window can be no larger than the screen. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.waitForFunction((width) => innerWidth === width, width);
  }

  async centre(square) {
    const box = await this.board.locator('cg-board').boundingBox();
    const turned = (await this.board.locator('.orientation-black').count()) > 0;
    const [file, row] = [square.charCodeAt(0) - 97, 8 - Number(square[1])];
    const along = (index) => ((turned ? 7 - index : index) + 0.5) / 8;
    return { x: box.x + box.width * along(file), y: box.y + box.height * along(row) };
  }

  async tap(square) {
    const { x, y } = await this.centre(square);
    await withdraw(this.page);
    await this.page.mouse.click(x, y);
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await withdraw(this.page);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    await this.page.mouse.up();
  }

  async ready() {
    await expect(this.board).toHaveAttribute('data-ready', 'true', { timeout: 15_000 });
    // The table is built in steps, and the board is not the last.
    await expect(this.page.locator('#table[aria-busy=true]')).toHaveCount(0);
  }

  /** Does something at the board, and waits until its result is shown. */
  async changing(action) {
    await this.ready();
    const before = await this.board.getAttribute('data-at');
    await action();
    await expect(this.board).not.toHaveAttribute('data-at', before);
  }

  /** Plays moves such as `e2e4`, by tap and tap. */
  async play(moves) {
    for (const move of moves.split(' ')) {
      await this.changing(async () => {
        await this.tap(move.slice(0, 2));
        await this.tap(move.slice(-2));
      });
    }
  }

  seatTwoPeople() {
    return this.page.getByLabel('Person').last().check();
  }

  async beginLife({ alone = false } = {}) {
    await this.press('Begin a life');
    if (!alone) await this.seatTwoPeople();
    await this.press('Start');
    await this.press('Begin round 1');
  }

  /** Starts a session of a set-up that the new-session screen does not offer. */
  async startCustom(setup, extras = {}) {
    const { value: id } = await this.call('play.start', {
      setup,
      players: { white: {}, black: {} },
      ...extras,
    });
    await this.page.evaluate((id) => (location.hash = JSON.stringify({ screen: 'play', id })), id);
    await this.page.reload();
  }

  /** Has the computer finish a life behind the screen's back, turning down every offer. */
  playOut(id) {
    return this.page.evaluate(async (id) => {
      const ask = async (name, payload) => (await window.bridge.call(name, payload)).value;
      for (let { at, awaiting } = await ask('play.open', id); awaiting;) {
        const intent =
          awaiting === 'choice' ? { type: 'choice', offer: null } : { type: 'computer', steps: 50 };
        ({ at, awaiting } = await ask('play.act', { id, at, intent }));
      }
    }, id);
  }

  async agreeDraw() {
    await this.press('Draw');
    await this.press('Agree a draw');
  }
}
