import { expect } from '@playwright/test';
import { arrived, beDeliberate, withdraw } from './deliberate';

/** Playwright's own waits soon look only twice a second, which adds up to a minute over all tests. */
const BRISKLY = { intervals: [20, 40, 60, 100] };

/** The app's window, worked as a person would: by what it says, and by pointing at the board. */
export class Window {
  errors = [];

  constructor(app, page, dataDir) {
    Object.assign(this, { app, page, dataDir });
    beDeliberate(page);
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
    let box;
    await expect.poll(async () => (box = await locator.boundingBox())).not.toBeNull();
    const { x, y, width, height } = box;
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

  /** Not on a screen that has been left, and only stays until the next has loaded. */
  sees(text, options) {
    const words = this.page.locator('body:not([inert])').getByText(text).first();
    const waiting = { ...BRISKLY, message: `“${text}” is on the screen`, ...options };
    return expect.poll(() => words.isVisible(), waiting).toBe(true);
  }

  call(name, payload) {
    return this.page.evaluate(
      ([name, payload]) => window.bridge.call(name, payload),
      [name, payload],
    );
  }

  /** For a request that must succeed. Gives its value. */
  async ask(name, payload) {
    const { value, failure } = await this.call(name, payload);
    expect(failure, name).toBeUndefined();
    return value;
  }

  /** Goes straight to a screen, as the app does after a crash. */
  async open(route) {
    await this.page.evaluate((route) => (location.hash = JSON.stringify(route)), route);
    await this.page.reload();
    await arrived(this.page);
  }

  /** Types the PIN, and waits for the staff's screen. */
  async unlock(pin) {
    await this.page.keyboard.press('F9');
    await this.sees('Staff PIN');
    await this.page.keyboard.type(`${pin}\n`);
    await this.sees('What visitors meet');
  }

  /** A click on what a notice covers would wait twelve seconds for it to go. */
  closeNotice() {
    return this.page.locator('.notice').getByRole('button').last().click();
  }

  /** Until the next reload, leaves out the pauses in which a person would follow the table. */
  hurry() {
    return this.page.evaluate(() => {
      const wait = setTimeout;
      window.setTimeout = (run, time, ...rest) => wait(run, time < 2000 ? 0 : time, ...rest);
    });
  }

  animate(on) {
    return this.page.emulateMedia({ reducedMotion: on ? 'no-preference' : 'reduce' });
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
    await this.ready();
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await withdraw(this.page);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    await this.page.mouse.up();
  }

  async ready() {
    // The table is built in steps, and the board is not the last.
    const table = this.page.locator('body:not([inert], :has(#table[aria-busy=true]))');
    const board = this.board.and(table.locator('[data-ready=true]'));
    await expect.poll(() => board.count(), { ...BRISKLY, message: 'The board is ready' }).toBe(1);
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
    await this.open({ screen: 'play', id });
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
