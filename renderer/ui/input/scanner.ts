/** With one button, the choices take the focus in turn and a press picks one. */

/** Milliseconds. Those that are waits count only while nothing is being said. */
export const SCAN_TIME = {
  tick: 100,
  /** How long the button is held to begin. */
  hold: 1000,
  /** On what the screen itself gave the focus, and on each choice after it. */
  first: 3000,
  dwell: 1800,
  /** A press so soon after a step was meant for the choice before. */
  late: 300,
};

/** Times round with no press, after which the visitor may have gone. */
const ROUNDS = 2;

export interface ScannedPage<Stop> {
  /** The answers to what the screen asks, if it asks anything. */
  answers(): Stop[];
  /** Every stop, with the answers first. */
  ring(): Stop[];
  focused(): Stop;
  focus(stop: Stop): void;
  isSpeaking(): boolean;
  noteActivity(): void;
  show(phase: ScanPhase): void;
}

/** It is off until it is asked for: someone who reads slowly would pick whatever it had come to. */
export type ScanPhase = 'off' | 'scanning' | 'resting';

export class Scanner<Stop> {
  phase: ScanPhase = 'off';
  private timer: ReturnType<typeof setInterval> | undefined;
  private quiet = 0;
  private steps = 0;
  private steppedAt = -Infinity;
  private seen: { home: Stop; before: Stop; at: Stop; answer: Stop | undefined } | undefined;

  constructor(private readonly page: ScannedPage<Stop>) {}

  get inUse(): boolean {
    return this.phase !== 'off';
  }

  enter(phase: ScanPhase): void {
    this.phase = phase;
    this.quiet = this.steps = 0;
    this.steppedAt = -Infinity;
    this.seen = undefined;
    clearInterval(this.timer);
    if (phase === 'scanning') this.timer = setInterval(() => this.tick(), SCAN_TIME.tick);
    this.page.show(phase);
  }

  /** Whether a press, while scanning is in use, picks what has the focus. */
  picks(): boolean {
    if (this.seen && performance.now() < this.steppedAt + SCAN_TIME.late) {
      this.moveTo(this.seen.before);
      this.steppedAt = -Infinity;
      return false;
    }
    const resting = this.phase === 'resting';
    this.enter('scanning');
    return !resting;
  }

  private tick(): void {
    const [at, answer] = [this.page.focused(), this.page.answers().at(0)];
    // The screen has moved on by itself, and is read afresh.
    if (this.seen && (this.seen.at !== at || this.seen.answer !== answer)) this.enter('scanning');
    this.seen ??= { home: at, before: at, at, answer };
    this.page.noteActivity();
    if (!this.page.isSpeaking()) this.quiet += SCAN_TIME.tick;
    if (this.quiet >= (this.steps > 0 ? SCAN_TIME.dwell : SCAN_TIME.first)) this.step(this.seen);
  }

  private step({ home, at, answer }: { home: Stop; at: Stop; answer: Stop | undefined }): void {
    const ring = this.page.ring();
    if (this.steps >= ROUNDS * ring.length) {
      this.page.focus(home);
      return this.enter('resting');
    }
    const next =
      this.steps === 0 && answer !== undefined && answer !== at ? 0 : ring.indexOf(at) + 1;
    this.steps++;
    this.moveTo(ring[next % ring.length]);
    this.steppedAt = performance.now();
  }

  private moveTo(stop: Stop): void {
    this.page.focus(stop);
    this.quiet = 0;
    if (this.seen) this.seen = { ...this.seen, before: this.seen.at, at: this.page.focused() };
    this.page.show(this.phase);
  }
}
