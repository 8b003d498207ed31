import type { TurningPoint } from '../../../../engine/core/assessment';
import type { GameEvent } from '../../../../engine/core/events';
import type { AnyFrame } from '../../../../engine/games/games';
import type { Remark } from '../../../../engine/games/study';
import { sharedLength } from '../../../../engine/records/histories';
import { holds } from '../../../../engine/records/lines';
import { momentAt, momentsOf } from '../../../../engine/records/study';
import { call, CallError, type Input, type Output } from '../../../base/api';
import { explain } from '../../../base/errors';
import { presenterOf } from '../../../table/presenter';
import { Notebook } from './notebook.svelte';
import { Trial } from './trial.svelte';

export type ReplaySource = Input<'review.open'>;
export type Recording = Pick<Output<'review.open'>, 'head' | 'story' | 'frames'>;

/** `index` is the frame that shows the step. */
export type ShownTurningPoint = TurningPoint & { index: number };

/** A finished or unfinished session, and the moment of it being looked at. */
export class Replay {
  cursor = $state(0);
  playing = $state(false);
  /** Undefined until the odds have been found. */
  findings = $state.raw<Output<'review.assess'>>();
  /** Meanwhile, after each number of events. Too rough for any figure to be read from it. */
  sketch = $state.raw<number[]>();
  account = $state.raw<Output<'review.account'>>();
  /** Why they could not be. */
  failure = $state('');
  trial = $state.raw<Trial>();
  /** While the trial is a search for the better move: which of `secondChances` it is. */
  retry = $state<number>();
  /** Whether that move was asked for. */
  revealed = $state(false);
  /** A simulated life is not stored, and has none. */
  readonly notebook?: Notebook;
  /** After each number of the session's events. */
  readonly moments: string[];
  /** Of the position on the board, in the session or a trial. */
  private readonly moment: string;
  readonly points: ShownTurningPoint[];
  /** Of each frame along the chart, where round or move n runs from n − ½ to n + ½. */
  readonly places: number[];
  /** Whether a moment has been asked for, which the odds must not take away when they come. */
  private sought = false;

  constructor(
    readonly recording: Output<'review.open'>,
    readonly source: ReplaySource,
  ) {
    const { story, frames } = recording;
    const stages = Map.groupBy(frames, presenterOf(story).review.stageOf);
    this.places = [...stages].flatMap(([stage, { length }]) =>
      Array.from({ length }, (_, index) => stage - 0.5 + index / length),
    );
    if (recording.head.id) this.notebook = new Notebook(recording.head.id);
    this.moments = momentsOf(recording.events);
    this.moment = $derived(
      this.trial
        ? momentAt(momentsOf(this.trial.events), this.trial.frame)
        : momentAt(this.moments, this.frame),
    );
    this.points = $derived(
      (this.findings?.turningPoints ?? []).map((point) => ({
        ...point,
        index: frames.findIndex(({ at }) => at > point.event),
      })),
    );
  }

  /** Shows the start, or else the moment when `at` events had happened. */
  static async open(source: ReplaySource, at?: number): Promise<Replay> {
    const replay = new Replay(await call('review.open', source), source);
    await replay.notebook?.load();
    if (at !== undefined)
      replay.seek(replay.recording.frames.findLastIndex((frame) => frame.at === at));
    return replay;
  }

  get frame(): AnyFrame {
    return this.recording.frames[this.cursor];
  }

  get last(): number {
    return this.recording.frames.length - 1;
  }

  /** White's, from 0 to 100, at a frame. */
  chanceAt(index: number): number | undefined {
    return this.findings?.chances[this.recording.frames[index].at];
  }

  seek(index: number): void {
    this.sought = true;
    this.trial = this.retry = undefined;
    this.cursor = Math.max(0, Math.min(this.last, Math.round(index)));
  }

  /** Along the trial, if there is one. */
  stepBy(steps: number): void {
    if (this.trial) void this.trial.seek(this.trial.step + steps);
    else this.seek(this.cursor + steps);
  }

  /** Goes to the turning point that mattered most, unless the viewer has begun to look around. */
  seekLargest(): void {
    const largest = this.points.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change)).at(0);
    if (largest && !this.sought && !this.playing && !this.trial) this.seek(largest.index);
  }

  seekRound(round: number): void {
    const index = this.recording.frames.findIndex((frame) => frame.round >= round);
    this.seek(index < 0 ? this.last : index);
  }

  /** A turning point within `reach` of the place is taken to be what was meant. */
  seekPlace(place: number, reach: number): void {
    const away = (index: number): number => Math.abs(this.places[index] - place);
    const [near] = this.points
      .filter(({ index }) => away(index) <= reach)
      .sort((a, b) => away(a.index) - away(b.index));
    this.seek(near?.index ?? this.places.findLastIndex((each) => each <= place));
  }

  /** The frame at which to try a move: before the one on show, or else the nearest that awaits one. */
  get fork(): number {
    const { frames } = this.recording;
    const moved = ({ event }: AnyFrame): boolean => event?.type === 'move';
    const next = frames.findIndex((frame, index) => index >= this.cursor && moved(frame));
    if (next >= 0) return next - 1;
    return this.recording.awaitsMove ? this.last : frames.findLastIndex(moved) - 1;
  }

  private beginTrial(index: number): Trial {
    const { source, recording } = this;
    const { at } = recording.frames[index];
    const here = ({ event }: { event: number }): boolean => event === at;
    const rival = this.findings?.mistakes.find(here) ?? this.findings?.slips?.find(here);
    this.playing = false;
    this.retry = undefined;
    return (this.trial = new Trial(source, recording, index, rival));
  }

  /** Opens a trial, showing `move` if one is given. */
  async tryInstead(move?: string): Promise<void> {
    const trial = this.beginTrial(this.fork);
    await (move ? trial.play(move) : trial.seek(0));
  }

  /** `events` are from the start of the session. */
  async openVariation(events: GameEvent[]): Promise<void> {
    const at = Math.min(sharedLength(this.recording.events, events), events.length - 1);
    this.seek(this.recording.frames.findLastIndex((frame) => frame.at === at));
    const trial = this.beginTrial(this.cursor);
    if (await trial.follow(events.slice(at))) await trial.seek(trial.settled(1));
  }

  /** The frames that show a move by hand which could have been bettered. */
  get secondChances(): number[] {
    const { slips = this.points.filter(({ mistake }) => mistake) } = this.findings ?? {};
    return slips.map(({ event }) => this.recording.frames.findIndex(({ at }) => at > event));
  }

  /** Past the last of them, it goes back to the session. */
  async tryAgain(number: number): Promise<void> {
    const index = this.secondChances.at(number);
    this.seek(index ?? this.cursor);
    if (index === undefined) return;
    const trial = this.beginTrial(index - 1);
    this.retry = number;
    this.revealed = false;
    await trial.seek(0);
  }

  /** Whether a trial has gone where the session did not. */
  get departs(): boolean {
    return this.trial !== undefined && !holds(this.recording.events, this.trial.events);
  }

  remark(kind: Remark['kind']): string {
    return this.notebook?.read(kind, this.moment) ?? '';
  }

  /** Of the position on the board. To say something of a trial's keeps the trial, or it would be lost. */
  async say(kind: Remark['kind'], value: string): Promise<void> {
    const { notebook, trial, moment } = this;
    const keeps = value && trial && trial.step > 0 && this.departs && !notebook?.has(trial.events);
    await Promise.all([
      keeps && notebook?.keep(trial.events),
      notebook?.write({ kind, moment, value }),
    ]);
  }

  /** Rejects, and keeps the reason, if the odds cannot be found. The account follows them. */
  async assess(onfound?: () => void): Promise<void> {
    // Whatever stops the sketch stops the odds too, and is told once.
    call('review.sketch', this.source).then(
      (sketch) => (this.sketch = sketch),
      () => {},
    );
    try {
      this.findings = await call('review.assess', this.source);
      onfound?.();
      this.account = await call('review.account', this.source);
    } catch (error) {
      this.failure = error instanceof CallError ? explain(error.failure) : String(error);
      throw error;
    }
  }
}
