import { execFile } from 'node:child_process';
import { powerSaveBlocker } from 'electron';
import { DAY } from '../exhibit/health';
import { lastOpening } from '../exhibit/opening-hours';
import type { Context } from '../app/context';
import { log } from '../base/log';
import type { Wall } from '../exhibit/wall';
import { withStorageLock } from '../storage/lock';
import { system } from '../systems';
import { renewProcess } from '../window/window';

/**
 * Lets the display sleep while the exhibit rests, and does the day's upkeep then. A start does the
 * same upkeep, which is what serves a museum that cuts the power at night.
 */
export class Caretaker {
  resting = false;
  private blocker: number | null = null;
  private done = Date.now();

  constructor(
    private readonly context: Context,
    private readonly wall: Wall,
  ) {
    const { exhibit } = context;
    // The PIN, or leaving the exhibit, ends a rest too.
    exhibit.events.on('reset', () => this.rest(false));
    exhibit.events.on('lock', () => this.holdPower());
    this.holdPower();
  }

  /** The visitor's window decides, since only it knows whether anyone is there. */
  rest(resting: boolean): void {
    if (resting === this.resting) return;
    this.resting = resting;
    log.info(resting ? 'The exhibit is resting.' : 'The exhibit is awake.');
    this.holdPower();
    this.context.clients.broadcast('resting', resting);
    if (resting) return void this.tend();
    // Forbidding sleep does not wake a display that is already asleep.
    const [command, ...args] = system.wakeDisplay;
    execFile(command, args, { windowsHide: true }, (error) => {
      if (error) log.info(`The display was not woken: ${error.message}`);
    });
  }

  /** Once after each closing, and daily through a longer one. */
  async tend(): Promise<void> {
    if (!this.resting) return;
    const { store, maintenance, window } = this.context;
    const { hours } = store.settings.read();
    const now = Date.now();
    const closed = (hours && lastOpening(hours, now)?.to) ?? 0;
    if (closed > now || (this.done >= closed && Math.abs(now - this.done) < DAY)) return;
    this.done = now;
    await withStorageLock(() => maintenance.backUp(true));
    // Somebody may have come meanwhile.
    if (!this.resting) return;
    // The address holds the screen, so both come back resting.
    await Promise.all([renewProcess(window.webContents), this.wall.renew()]).then(
      () => log.info('Upkeep is done.'),
      (error: unknown) => log.warn('A window was not renewed:', error),
    );
  }

  /** The computer itself stays awake through a rest, or it could not open on time. */
  private holdPower(): void {
    const before = this.blocker;
    this.blocker = this.context.exhibit.locked
      ? powerSaveBlocker.start(this.resting ? 'prevent-app-suspension' : 'prevent-display-sleep')
      : null;
    if (before !== null) powerSaveBlocker.stop(before);
  }
}
