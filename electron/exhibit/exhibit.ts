import { EventEmitter } from 'node:events';
import type { BrowserWindow } from 'electron';
import { teamIdOf } from '../../engine/classroom/team';
import type { TaughtKeys } from '../../engine/exhibit/keypad';
import type { AnyFrame, Story } from '../../engine/games/games';
import type { Session } from '../../engine/games/session';
import { fillScreen, lockDown } from './lockdown';

/** Whether the app is locked, as an exhibit or a classroom kiosk, and who is standing at it. */
export class Exhibit {
  /** The sessions of the present visit, which are all that a visitor may open. */
  readonly sessions = new Set<string>();
  readonly events = new EventEmitter<{
    enter: [];
    /** It has been locked or unlocked. */
    lock: [];
    /** Whoever was at the machine has gone, and whatever they began must stop. */
    reset: [];
    /** A team has come or gone, or the kiosk has been locked. */
    turn: [];
    begin: [session: Session];
    /** Events have been committed. `ended` is the last frame, if they finished the session. */
    play: [session: Session, what: { byHand: boolean; ended?: AnyFrame & Pick<Story, 'status'> }];
  }>();
  /** In a classroom, with the team at work. */
  private kiosk: { team: string | null } | null = null;
  private release: (() => void) | null = null;

  private staffPresent = false;

  constructor(
    private readonly window: BrowserWindow,
    private readonly hasPin: () => boolean,
    private readonly taughtKeys: () => TaughtKeys,
  ) {
    // Nobody can tell who is there once the window has come back.
    window.webContents.on('render-process-gone', () => this.staffPresent && this.reset());
  }

  get locked(): boolean {
    return this.release !== null;
  }

  get classroom(): boolean {
    return this.kiosk !== null;
  }

  get team(): string | null {
    return this.kiosk?.team ?? null;
  }

  /** As an exhibit. */
  get open(): boolean {
    return this.locked && !this.classroom;
  }

  get unattended(): boolean {
    return this.locked && !this.staffPresent;
  }

  mayOpen(session: string): boolean {
    if (!this.unattended) return true;
    return this.kiosk ? teamIdOf(session) === this.kiosk.team : this.sessions.has(session);
  }

  /** The one end of a visit, and of a staff session. A team keeps its seat. */
  reset(): void {
    this.staffPresent = false;
    this.sessions.clear();
    this.events.emit('reset');
  }

  /** The right PIN ends the visit that it interrupts. */
  admitStaff(): void {
    this.reset();
    this.staffPresent = true;
    // The PIN may have been set since the machine was locked.
    if (this.locked) fillScreen(this.window, true);
  }

  /** Nothing of the last team's stays open. */
  seat(team: string | null): void {
    if (this.kiosk) this.kiosk = { team };
    this.events.emit('reset');
    this.events.emit('turn');
  }

  enter(kiosk: { team: string | null } | null = null): void {
    this.kiosk = kiosk;
    this.reset();
    this.release ??= lockDown(
      this.window,
      () => this.staffPresent,
      this.hasPin,
      () => (this.open ? this.taughtKeys() : {}),
    );
    this.events.emit('lock');
    if (kiosk) this.seat(kiosk.team);
    else this.events.emit('enter');
  }

  leave(): void {
    this.reset();
    this.release?.();
    this.release = null;
    this.kiosk = null;
    this.events.emit('lock');
  }
}
