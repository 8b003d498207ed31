import type { Intent, View } from '../../electron/live-session';
import type { Side } from '../../engine/chess/pieces';
import type { AnyFrame } from '../../engine/games';
import { call } from '../app/api';
import { playSound } from '../app/sound';
import { staging } from './staging';

/** After a failed save, so that what rolls by itself does not hammer a full disk. */
const RETRY_AFTER = 1500;

/**
 * The session as the players see it. The main process may be several frames ahead; they are
 * revealed here one at a time, each for as long as its animation needs.
 */
export class Table {
  view: View;
  frames: AnyFrame[];
  /** The frame on show. */
  cursor: number;
  /** How long the frame on show takes to stage, or 0 once it has been. */
  dwell = $state(0);
  orientation = $state<Side>('white');
  private asking = $state(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: View) {
    const last = view.frames.length - 1;
    this.view = $state.raw(view);
    this.frames = $state.raw(view.frames);
    // A round in which nothing has happened yet is entered through its ledger again.
    this.cursor = $state(last > 0 && !view.frames[last].event ? last - 1 : last);
  }

  get frame(): AnyFrame {
    return this.frames[this.cursor];
  }

  /** Whether the frame on show is the latest, and at rest. */
  get settled(): boolean {
    return !this.dwell && this.cursor === this.frames.length - 1;
  }

  /** What a player can do something about now. */
  get awaiting(): View['awaiting'] {
    return this.settled ? this.view.awaiting : null;
  }

  get legal(): string[] {
    return this.settled ? this.view.legal : [];
  }

  get over(): boolean {
    return this.settled && !this.view.awaiting;
  }

  get idle(): boolean {
    return !this.dwell && !this.asking;
  }

  /** Whether the next frame opens a round, which waits for `proceed`. */
  get betweenRounds(): boolean {
    return this.frames[this.cursor + 1]?.event === null;
  }

  async act(intent: Intent): Promise<void> {
    if (this.asking || !this.settled) return;
    this.asking = true;
    try {
      const view = await call('play.act', { id: this.view.head.id, at: this.view.at, intent });
      this.view = view;
      this.frames = [...this.frames, ...view.frames];
      this.asking = false;
      this.reveal();
    } catch (error) {
      this.timer = setTimeout(() => (this.asking = false), RETRY_AFTER);
      throw error;
    }
  }

  proceed(): void {
    if (!this.betweenRounds || this.dwell) return;
    this.cursor++;
    this.reveal();
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private reveal(): void {
    this.dwell = 0;
    while (!this.dwell && this.cursor < this.frames.length - 1 && !this.betweenRounds) {
      const { dwell, sound } = staging(this.frames, ++this.cursor, this.view);
      if (sound) playSound(sound);
      this.dwell = dwell;
    }
    if (this.dwell) this.timer = setTimeout(() => this.reveal(), this.dwell);
  }
}
