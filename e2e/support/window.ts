import { expect } from '@playwright/test';

/** The app's window, worked as a person would: by what it says, and by pointing at the board. */
export class Window {
  errors = [];

  constructor(app, page, dataDir) {
    Object.assign(this, { app, page, dataDir });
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

  async resize(width, height) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    );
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
    await this.page.mouse.click(x, y);
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    await this.page.mouse.up();
  }

  ready() {
    return expect(this.board).toHaveAttribute('data-ready', 'true', { timeout: 15_000 });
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

  async agreeDraw() {
    await this.press('Draw');
    await this.press('Agree a draw');
  }
}
