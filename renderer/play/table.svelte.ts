import type { Intent, View } from '../../electron/live-session';
import { SIDES, type Side } from '../../engine/chess/pieces';
import type { AnyFrame } from '../../engine/games';
import { call } from '../app/api';
import { playSound } from '../app/sound';
import type { Square } from '../board/squares';
import { PACE, staging } from './staging';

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
  orientation: Side;
  /** What the computer has been asked to play out for everyone. */
  lapse = $state<'round' | 'life' | null>(null);
  /** The suggested move, until the position changes. */
  hint = $state<string | null>(null);
  /** The square last pressed, until the position changes. */
  touched = $state<Square | null>(null);
  /** A life opens with the ledger of its birth. */
  unborn: boolean;
  private asking = $state(false);
  private closed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(view: View) {
    const last = view.frames.length - 1;
    this.view = $state.raw(view);
    this.frames = $state.raw(view.frames);
    // A round in which nothing has happened yet is entered through its ledger again.
    this.cursor = $state(last > 0 && !view.frames[last].event ? last - 1 : last);
    this.unborn = $state(view.at === 0 && view.story.game === 'citizens');
    this.orientation = $state(this.people[0] ?? 'white');
  }

  get frame(): AnyFrame {
    return this.frames[this.cursor];
  }

  /** The last frame that words may give away: not a throw that is still in the air. */
  get told(): number {
    const thrown = this.frame.event?.type === 'dice' || this.frame.event?.type === 'refusals';
    return this.cursor - Number(thrown && this.dwell > 0);
  }

  /** The sides that people play. */
  get people(): Side[] {
    return SIDES.filter((side) => !this.view.head.players[side].level);
  }

  get movesByHand(): number {
    return this.frames.filter(({ event }) => event?.type === 'move' && !event.by).length;
  }

  get computerToMove(): boolean {
    return this.lapse !== null || !this.people.includes(this.view.turn);
  }

  /** Whether the frame on show is the latest, and at rest. */
  get settled(): boolean {
    return !this.dwell && !this.unborn && this.cursor === this.frames.length - 1;
  }

  /** What a player can do something about now. */
  get awaiting(): View['awaiting'] {
    return this.settled ? this.view.awaiting : null;
  }

  /** The moves a person may make now. */
  get legal(): string[] {
    return this.settled && !this.computerToMove ? this.view.legal : [];
  }

  get over(): boolean {
    return this.settled && !this.view.awaiting;
  }

  get idle(): boolean {
    return !this.dwell && !this.asking;
  }

  /** Whether the next frame opens a round, which waits for `proceed`. */
  get betweenRounds(): boolean {
    return this.unborn || this.frames[this.cursor + 1]?.event === null;
  }

  async act(intent: Intent): Promise<void> {
    if (this.asking || !this.settled) return;
    this.asking = true;
    try {
      const view = await call('play.act', { id: this.view.head.id, at: this.view.at, intent });
      if (this.closed) return;
      this.hint = this.touched = null;
      this.view = view;
      this.frames = [...this.frames, ...view.frames];
      this.asking = false;
      this.reveal();
    } catch (error) {
      this.lapse = null;
      this.timer = setTimeout(() => (this.asking = false), RETRY_AFTER);
      throw error;
    }
  }

  proceed(): void {
    if (!this.betweenRounds || this.dwell) return;
    if (this.unborn) this.unborn = false;
    else this.cursor++;
    this.reveal();
  }

  async askHint(): Promise<void> {
    const { head, at } = this.view;
    const move = await call('play.hint', head.id);
    if (at === this.view.at) this.hint = move;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private reveal(): void {
    this.dwell = 0;
    while (!this.dwell && this.cursor < this.frames.length - 1 && !this.betweenRounds) {
      const { dwell, sound } = staging(this.frames, ++this.cursor, this.view);
      // A time-lapse slows down only for the coin and for the end of a round.
      const hurried = this.lapse !== null && dwell < PACE.ending;
      if (sound && !hurried) playSound(sound);
      this.dwell = hurried ? 0 : this.lapse ? dwell / 2 : dwell;
    }
    if (this.dwell) this.timer = setTimeout(() => this.reveal(), this.dwell);
  }
}
