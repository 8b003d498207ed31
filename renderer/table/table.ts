import type { Intent, Seat, Update } from '../../electron/play/live-session';
import { SIDES, type Side } from '../../engine/chess/pieces';
import { toAct } from '../../engine/classroom/pair';
import { applyPatch } from '../../engine/core/story-patch';
import type { AnyFrame } from '../../engine/games/games';
import { isUnaided } from '../../engine/games/session';
import { anyonePlays, takeBackAsker, takeBackPoint } from '../../engine/games/take-back';
import type { Sound } from '../base/sound';
import { nextAction, PAUSE, type AutoAction, type PlayOnSpan } from './autopilot';
import { PACE, staging } from './staging';

/** All that a table needs of the world. */
export interface TableHost {
  act(at: number, intent: Intent): Promise<Update>;
  hint(): Promise<string | null>;
  /** The session as it stood before the last choice. It too ends the computer's searches. */
  takeBack(): Promise<Seat>;
  setUnaided(unaided: boolean): Promise<void>;
  /** Ends the computer's searches. What was asked of it is answered with what had been saved. */
  stop(): void;
  sound(sound: Sound): void;
  /** Whether the viewer has asked for no animation. */
  reducedMotion(): boolean;
  /** Whether a sentence is being read aloud, which nothing may overtake. */
  speaking?(): boolean;
  /** What the game asks of the pacing. */
  game: { hasRounds: boolean; lingers?(frame: AnyFrame): boolean };
}

/** After a failed save, so that what rolls by itself does not hammer a full disk. */
const RETRY_AFTER = 1500;

/**
 * The session as the players see it. The main process may be several frames ahead; they are
 * revealed here one at a time, each for as long as its animation needs.
 */
export class Table {
  view: Omit<Seat, 'frames'>;
  /** Grows in place, so watch `last`. */
  frames: AnyFrame[] = [];
  last = -1;
  /** The frame on show. */
  cursor: number;
  /** The earlier frame that is being looked at. Play waits meanwhile. */
  past: number | null = null;
  /** How long the frame on show takes to stage, or 0 once it has been. */
  dwell = 0;
  orientation: Side;
  /** What the computer has been asked to play out for everyone. */
  lapse: PlayOnSpan | null = null;
  /** The suggested move, until the position changes. */
  hint: string | null = null;
  hinting = false;
  /** A life opens with the ledger of its birth. */
  unborn: boolean;
  movesByHand = 0;
  /** Whether a person's dice are rolled for them. */
  autoRoll = false;
  /** The kind of intent that has yet to be answered. */
  asking: Intent['type'] | 'takeBack' | null = null;
  /** From a take-back until the next event. */
  tookBack = false;
  /** Whether a press on the board draws on it, instead of moving a piece. */
  pen = false;

  readonly #room: TableHost;
  /** Settles once the latest intent has been answered. */
  #answered: Promise<unknown> = Promise.resolve();
  #firstDice = -1;
  /** Presses of Take back that have yet to be carried out. */
  #takeBacksDue = 0;
  /** How many events the session is known to have. */
  #known = 0;
  #closed = false;
  #directed = false;
  #failed = false;
  #staging: ReturnType<typeof setTimeout> | undefined;
  #plan: ReturnType<typeof setTimeout> | undefined;

  constructor({ frames, ...view }: Seat, room: TableHost) {
    this.#room = room;
    this.view = view;
    this.#add(frames);
    const { last } = this;
    // A round in which nothing has happened yet is entered through its ledger again.
    this.cursor = last > 0 && !frames[last].event ? last - 1 : last;
    this.unborn = view.at === 0 && room.game.hasRounds;
    this.orientation = this.people[0] ?? 'white';
    this.#planNext();
  }

  get frame(): AnyFrame {
    return this.frames[this.cursor];
  }

  /** The last frame that words may give away: not a throw that is still in the air. */
  get told(): number {
    const thrown = this.frame.event?.type === 'dice' || this.frame.event?.type === 'refusals';
    return this.cursor - Number(thrown && this.dwell > 0);
  }

  /** Whether the frame on show has a notice to be read. */
  get lingers(): boolean {
    return this.#room.game.lingers?.(this.frame) ?? false;
  }

  /** The sides that people play here. */
  get people(): Side[] {
    const { side, head } = this.view;
    return side ? [side] : SIDES.filter((each) => !head.players[each].level);
  }

  /** The side that is to act, if it is played on another device. */
  get waitingFor(): Side | null {
    const side = toAct(this.view);
    return this.view.side && side !== this.view.side ? side : null;
  }

  /** It stays so after Stop until the last answer is in, so no move is invited that would be stale. */
  get computerToMove(): boolean {
    return (
      this.lapse !== null || this.asking === 'computer' || !this.people.includes(this.view.turn)
    );
  }

  /** Whether the frame on show is the latest, and at rest. */
  get settled(): boolean {
    return !this.dwell && !this.unborn && this.cursor === this.last;
  }

  /** What a player can do something about now. */
  get awaiting(): Seat['awaiting'] {
    return this.settled && !this.view.full && this.past === null ? this.view.awaiting : null;
  }

  /** The moves a person may make now. */
  get legal(): string[] {
    const free = this.settled && !this.computerToMove && this.asking !== 'takeBack';
    return free && this.past === null ? this.view.legal : [];
  }

  get over(): boolean {
    return this.settled && !this.view.awaiting;
  }

  /** Whether the next frame opens a round, which waits for `proceed`. */
  get betweenRounds(): boolean {
    return this.unborn || (this.cursor < this.last && !this.frames[this.cursor + 1].event);
  }

  /** Whether Hint, and the computer's playing for people, are on offer. */
  get aided(): boolean {
    return !this.view.side && !isUnaided(this.view.head);
  }

  async setAided(aided: boolean): Promise<void> {
    this.stop();
    await this.#room.setUnaided(!aided);
    this.view = { ...this.view, head: { ...this.view.head, unaided: !aided } };
    this.hint = null;
  }

  get offersTakeBack(): boolean {
    return this.view.takeBacksAllowed && anyonePlays(this.view.head.players);
  }

  get canTakeBack(): boolean {
    const { last, frames, view } = this;
    const at = this.offersTakeBack && last > 0 ? takeBackPoint(frames, view.head.players) : null;
    return at !== null && (!view.side || takeBackAsker(frames, at) === view.side);
  }

  /** Whatever is being thought about, staged or played out gives way. Each call goes one choice further. */
  async takeBack(): Promise<void> {
    if (!this.canTakeBack || this.#closed || this.#takeBacksDue++ > 0) return;
    const answered = this.#answered;
    this.past = null;
    this.stop();
    this.asking = 'takeBack';
    this.#planNext();
    try {
      // What was already asked for is heard out, so that a refusal leaves the table up to date.
      this.#room.stop();
      await answered;
      do {
        const { frames, ...view } = await this.#room.takeBack();
        if (this.#closed) return;
        clearTimeout(this.#staging);
        [this.view, this.frames, this.movesByHand, this.#firstDice] = [view, [], 0, -1];
        this.#add(frames);
        [this.cursor, this.dwell, this.hint, this.tookBack] = [this.last, 0, null, true];
        this.#room.sound('move');
      } while (--this.#takeBacksDue > 0 && this.canTakeBack);
    } finally {
      this.#takeBacksDue = 0;
      this.asking = null;
      if (!this.#closed && !this.dwell) this.#reveal();
    }
  }

  async act(intent: Intent): Promise<void> {
    if (this.asking || !this.settled || this.past !== null || this.#closed) return;
    const answer = this.#ask(intent);
    this.#answered = Promise.allSettled([answer]);
    await answer;
  }

  /** Null, or any frame with the present position, is now. */
  lookAt(index: number | null): void {
    const present = this.#positions().at(-1) ?? 0;
    this.past = index !== null && index < present ? index : null;
    if (this.past !== null) this.stop();
    this.#planNext();
  }

  /** To the position before the one that is looked at, or after it. */
  step(way: 1 | -1): void {
    const positions = this.#positions();
    const here = positions.findLastIndex((index) => index <= (this.past ?? this.told));
    this.lookAt(positions[Math.max(0, here + way)] ?? null);
  }

  /** The frames so far in which something moved, or a round opened. */
  #positions(): number[] {
    const { frames } = this;
    return frames
      .slice(0, this.told + 1)
      .flatMap(({ event, fen, order }, index) =>
        !event || (event.type === 'move' && !order) || fen !== frames[index - 1].fen ? index : [],
      );
  }

  /** The session has this many events, some of which may have come from another device. */
  hear(at: number): void {
    this.#known = at;
    if (at > this.view.at) this.past = null;
    this.#planNext();
  }

  proceed(): void {
    if (!this.betweenRounds || this.dwell) return;
    if (this.unborn) this.unborn = false;
    else this.cursor++;
    this.#reveal();
  }

  playOn(lapse: PlayOnSpan): void {
    if (!this.aided) return;
    this.past = null;
    this.lapse = lapse;
    this.#planNext();
  }

  stop(): void {
    if (!this.lapse) return;
    this.lapse = null;
    if (this.asking === 'computer') this.#room.stop();
    this.#planNext();
  }

  /** From now on nothing is staged, and nothing happens by itself: the caller sets the pace. */
  handOver(): void {
    this.#directed = true;
    clearTimeout(this.#plan);
  }

  rollForMe(autoRoll: boolean): void {
    this.autoRoll = autoRoll;
    this.#planNext();
  }

  /** One search at a time. Should the position change meanwhile, its answer is dropped. */
  async askHint(): Promise<void> {
    if (this.hinting || this.hint || this.legal.length === 0) return;
    const { at } = this.view;
    this.hinting = true;
    try {
      const move = await this.#room.hint();
      if (at === this.view.at) this.hint = move;
    } finally {
      if (at === this.view.at) this.hinting = false;
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#staging);
    clearTimeout(this.#plan);
    if (!this.view.side) this.#room.stop();
  }

  async #ask(intent: Intent): Promise<void> {
    this.asking = intent.type;
    const known = this.#known;
    this.#planNext();
    try {
      const { frames, patch, ...moment } = await this.#room.act(this.view.at, intent);
      if (this.#closed) return;
      if (frames.length > 0) this.hint = null;
      this.view = { ...this.view, ...moment, story: applyPatch(this.view.story, patch) };
      this.#add(frames);
      this.#failed = false;
      if (known === this.#known) this.#known = 0;
    } catch (error) {
      this.lapse = null;
      this.#failed = true;
      throw error;
    } finally {
      if (this.asking === intent.type) this.asking = null;
      if (!this.#closed && !this.dwell) this.#reveal();
    }
  }

  #add(frames: AnyFrame[]): void {
    for (const frame of frames) {
      const { event } = frame;
      if (event?.type === 'move' && !event.by) this.movesByHand++;
      if (event?.type === 'dice' && this.#firstDice < 0) this.#firstDice = this.frames.length;
      this.frames.push(frame);
      this.hinting = false;
      this.tookBack = false;
    }
    this.last = this.frames.length - 1;
  }

  #reveal(): void {
    this.dwell = 0;
    while (!this.dwell && this.cursor < this.last && !this.betweenRounds) {
      this.cursor++;
      if (this.#directed) continue;
      const firstDice = this.cursor === this.#firstDice;
      const { dwell, sound } = staging(this.frames, this.cursor, this.view, firstDice);
      // A time-lapse slows down only for the coin and for the end of a round.
      const hurried = this.lapse !== null && dwell < PACE.ending;
      if (!hurried) this.#room.sound(sound);
      if (!hurried && !this.#room.reducedMotion()) this.dwell = this.lapse ? dwell / 2 : dwell;
    }
    if (this.dwell) this.#staging = setTimeout(() => this.#reveal(), this.dwell);
    this.#planNext();
  }

  #planNext(): void {
    clearTimeout(this.#plan);
    if (this.#known > this.view.at && !this.asking && !this.#closed) {
      const look = (): void => void this.#ask({ type: 'look' });
      this.#plan = setTimeout(look, this.#failed ? RETRY_AFTER : 0);
      return;
    }
    if (this.#directed || this.past !== null) return;
    const next = !this.#closed && !this.dwell && !this.asking && nextAction(this);
    if (!next) return;
    const due = (): void => {
      if (next.action !== 'stop' && this.#room.speaking?.())
        this.#plan = setTimeout(due, PAUSE.speech);
      else this.#take(next);
    };
    this.#plan = setTimeout(due, this.#failed ? RETRY_AFTER : next.pause);
  }

  #take({ action }: AutoAction): void {
    if (action === 'stop') this.stop();
    else if (action === 'proceed') this.proceed();
    else void this.act(action);
  }
}
