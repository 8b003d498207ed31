import { app, screen, type BrowserWindow, type Display, type WebContents } from 'electron';
import { log } from '../base/log';
import { placeWall } from './wall-place';
import { watchRenderer } from '../window/watchdog';
import { openWallWindow, renewProcess } from '../window/window';

interface Wishes {
  asked: boolean;
  chosen(): number | null;
  /** Whether the app is an exhibit, whose window must stay in front. */
  locked(): boolean;
  admit(contents: WebContents): void;
}

/** There a window cannot be placed, raised or shown inactive, so a wall would cover the visitor's. */
export function onWayland(): boolean {
  return app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
}

/** Keeps the wall's window where it belongs, as displays come and go. */
export class Wall {
  private window: BrowserWindow | null = null;
  private place = 'null';
  private housed = false;
  private ended = false;

  constructor(
    private readonly kiosk: BrowserWindow,
    private readonly wishes: Wishes,
  ) {
    const arrange = (): void => this.arrange();
    const end = (): void => {
      this.ended = true;
      this.close();
    };
    screen.on('display-added', arrange);
    screen.on('display-removed', arrange);
    screen.on('display-metrics-changed', arrange);
    kiosk.on('move', arrange).on('closed', end);
    app.on('before-quit', end);
    if (onWayland() && (wishes.asked || wishes.chosen() !== null))
      log.warn('The wall stays closed under Wayland. Start the app with --ozone-platform=x11.');
    arrange();
  }

  get showing(): boolean {
    return this.window?.isDestroyed() === false;
  }

  async renew(): Promise<void> {
    if (this.window && this.showing) await renewProcess(this.window.webContents);
  }

  /** Those that the wall could fill. */
  displays(): Display[] {
    const own = screen.getDisplayMatching(this.kiosk.getBounds());
    return screen.getAllDisplays().filter(({ id }) => id !== own.id);
  }

  arrange(): void {
    if (this.ended || onWayland()) return;
    const { kiosk, wishes, housed } = this;
    const { asked } = wishes;
    const place = placeWall({ others: this.displays(), chosen: wishes.chosen(), asked, housed });
    if (JSON.stringify(place) === this.place) return;
    this.place = JSON.stringify(place);
    this.close();
    if (!place) return;
    this.housed ||= place !== 'window';

    const window = (this.window = openWallWindow(place === 'window' ? null : place));
    const standBack = (): void => {
      if (!wishes.locked()) return;
      kiosk.moveTop();
      kiosk.focus();
    };
    wishes.admit(window.webContents);
    watchRenderer(window, () => true);
    window.webContents.on('before-input-event', (event) => event.preventDefault());
    window.on('close', (event) => wishes.locked() && event.preventDefault());
    window.on('focus', standBack);
    window.showInactive();
    if (place === 'window') standBack();
  }

  private close(): void {
    if (this.showing) this.window?.destroy();
    this.window = null;
  }
}
