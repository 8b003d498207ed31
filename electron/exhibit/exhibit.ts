import { EventEmitter } from 'node:events';
import type { BrowserWindow } from 'electron';
import { teamIdOf } from '../../engine/classroom/team';
import type { AnyFrame, Story } from '../../engine/games/games';
import type { Session } from '../../engine/games/session';
import { lockDown } from './lockdown';

/** Whether the app is locked, as an exhibit or a classroom kiosk, and who is standing at it. */
export class Exhibit {
  staffPresent = false;
  /** The sessions of the present visit, which are all that a visitor may open. */
  readonly sessions = new Set<string>();
  readonly events = new EventEmitter<{
    enter: [];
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

  constructor(private readonly window: BrowserWindow) {}

  get locked(): boolean {
    return this.release !== null;
  }

  get classroom(): boolean {
    return this.kiosk !== null;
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

  /** Nothing of the last team's stays open. */
  seat(team: string | null): void {
    if (this.kiosk) this.kiosk = { team };
    this.events.emit('reset');
    this.events.emit('turn');
  }

  enter(kiosk: { team: string | null } | null = null): void {
    this.kiosk = kiosk;
    this.staffPresent = false;
    this.release ??= lockDown(this.window, () => this.staffPresent);
    if (kiosk) this.seat(kiosk.team);
    else this.events.emit('enter');
  }

  leave(): void {
    this.release?.();
    this.release = null;
    this.kiosk = null;
  }
}
