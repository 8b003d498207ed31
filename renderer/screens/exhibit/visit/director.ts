import type { CitizensStory } from '../../../../engine/citizens/story';
import type { Sound } from '../../../base/sound';
import { PAUSE } from '../../../table/autopilot';
import { opensRound, PACE } from '../../../table/staging';
import type { Table } from '../../../table/table';
import { firstOfItsKind } from './news';

/** What a life can call for. `scenes.ts` has the shot that answers each. */
export type Cue =
  | ('move' | 'passing' | 'ended' | 'carry')
  | ('coin' | 'flip' | 'flipped')
  | ('dice' | 'roll' | 'rolled')
  | ('choose' | 'stalled' | 'over');

/** All that a director needs of the world. */
export interface Theatre {
  /** The cues that the visitor has met. They outlive a reload of the window. */
  seen(cue: Cue): boolean;
  saw(cue: Cue): void;
  sound(sound: Sound): void;
  report(failure: unknown): void;
  /** Whether a sentence is being read aloud. A shot lasts until it has been. */
  speaking?(): boolean;
}

export interface Pacing {
  /** Milliseconds for all the rounds after the first, however many they are. */
  life: number;
  /** The most that is given to one. */
  round: number;
  /** How a round's time is spent. */
  share: { carry: number; play: number; ending: number };
  /** Whether the first moves are the visitor's. */
  opensByHand: boolean;
  /** Whether the first round to end waits, to be explained in full. */
  stopsAtFirstEnd: boolean;
}

const VISIT: Pacing = {
  life: 4500,
  round: 3000,
  share: { carry: 0.28, play: 0.47, ending: 0.25 },
  opensByHand: true,
  stopsAtFirstEnd: false,
};

/** Milliseconds. */
const TIME = {
  /** To take in a throw, or something new. */
  read: 1700,
  /** Between two pictures of the time-lapse. */
  picture: 60,
  /** For which a stop that comes soon after Faster ignores the button that Faster was on. */
  held: 2500,
};

/** Moves by hand before the way on is to let time pass: at first, and once they are asked for. */
const FIRST = 1;
const FEW = 3;
const TAKES_FASTERS_PLACE: Cue[] = ['ended', 'coin', 'dice', 'over'];
/** Events in one picture when a round's play is due to end, and once it is late. */
const STRIDE = { due: 5, late: 40 };

/** Paces a visitor's life, from wherever its table stands. Plain state, like the table. */
export class Director {
  cue: Cue = 'move';
  /** How long the shot lasts, or null while it waits for the visitor. */
  time: number | null = null;
  byHand: boolean;
  /** The count of moves by hand at which the visitor has made a few. */
  enough = FIRST;
  /** The shot waits, but a press would be one that was meant for Faster. */
  held = false;
  /** The frame at which time last began to pass. */
  since = 0;

  readonly #table: Table;
  readonly #theatre: Theatre;
  readonly #pacing: Pacing;
  #wake: () => void = () => undefined;
  #arrow: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;
  #hurriedAt = -Infinity;
  /** What is left of the life's time, and this round's part of it. */
  #left: number;
  #share: number;
  /** A life that is opened at a choice goes straight back to it. */
  #atChoice: boolean;

  constructor(table: Table, theatre: Theatre, pacing = VISIT) {
    this.#table = table;
    this.#theatre = theatre;
    this.#pacing = pacing;
    this.#share = pacing.round;
    this.#atChoice = table.awaiting === 'choice';
    table.handOver();
    const { event, round } = table.frames.findLast(
      (frame) => frame.event?.type === 'move' && frame.turn === 'black',
    ) ?? { round: 1 };
    this.byHand = event?.type === 'move' ? !event.by : pacing.opensByHand;
    this.#left = pacing.life * (1 - (round - 1) / this.#story.scenario.rounds);
  }

  /** Ends when the life has, and the visitor goes on. */
  async run(): Promise<void> {
    const table = this.#table;
    if (table.unborn) table.proceed();
    while (table.awaiting || table.betweenRounds) {
      try {
        await this.#advance();
      } catch (failure) {
        this.#theatre.report(failure);
        await this.#show('stalled');
      }
    }
    this.#theatre.sound(this.#story.status === 'xin-won' ? 'win' : 'loss');
    await this.#show('over');
  }

  /** Takes the step that is waited for. */
  next(): void {
    if (this.time === null && !this.held) this.#wake();
  }

  /** Makes the visitor's move: this one, or else the arrow's, once there is an arrow. */
  async move(chosen?: string): Promise<void> {
    if (this.cue !== 'move' || this.time !== null) return;
    this.time = 0;
    try {
      if (!chosen) await this.#arrow;
      const move = chosen ?? this.#table.hint;
      if (!move) return;
      await this.#table.act({ type: 'move', move });
      this.#theatre.sound('move');
    } finally {
      this.#wake();
    }
  }

  /** Takes an offer, or none. */
  async choose(offer: string | null): Promise<void> {
    if (this.cue !== 'choose' || this.time !== null) return;
    this.time = 0;
    try {
      await this.#table.act({ type: 'choice', offer });
      this.#theatre.sound('move');
    } finally {
      this.#wake();
    }
  }

  /** Cuts a shot short, and what is left of the life by a third. */
  hurry(): void {
    this.#hurriedAt = Date.now();
    this.#left /= 1.5;
    this.#share /= 1.5;
    if (this.time !== null) this.#wake();
  }

  playByHand(byHand: boolean): void {
    this.byHand = byHand;
    if (byHand) this.enough = this.#table.movesByHand + FEW;
    else if (this.cue === 'move') this.next();
  }

  close(): void {
    this.#closed = true;
    this.#wake = () => undefined;
    clearTimeout(this.#timer);
  }

  get #story(): CitizensStory {
    return this.#table.view.story as CitizensStory;
  }

  async #advance(): Promise<void> {
    const { awaiting, betweenRounds, view } = this.#table;
    if (betweenRounds || opensRound(awaiting)) return this.#turnOfRound();
    if (awaiting === 'dice' && !this.#theatre.seen('dice')) return this.#firstDice();
    if (!this.byHand) return this.#pass();
    if (awaiting === 'move' && view.turn === 'white') return this.#takeMove();
    await this.#show('move', PAUSE.move);
    await this.#table.act({ type: 'computer', steps: 1 });
    this.#theatre.sound(awaiting === 'dice' ? 'dice' : 'move');
  }

  async #takeMove(): Promise<void> {
    this.#arrow = this.#table.askHint().catch((failure) => this.#theatre.report(failure));
    await this.#show('move');
  }

  /** The round gathers speed, so that its opening can be followed and its length hardly matters. */
  async #pass(): Promise<void> {
    const table = this.#table;
    const [began, time] = [Date.now(), this.#share * this.#pacing.share.play];
    this.since = table.cursor;
    while (!this.byHand && (table.awaiting === 'move' || table.awaiting === 'dice')) {
      const part = (Date.now() - began) / Math.max(time, 1);
      await this.#show('passing', part < 1 ? TIME.picture : 0);
      if (this.byHand) break;
      const steps = Math.min(STRIDE.late, Math.round(STRIDE.due ** (part ** 2)));
      await table.act({ type: 'computer', steps });
    }
    if (table.frame.round > 1) this.#left -= Date.now() - began;
  }

  async #turnOfRound(): Promise<void> {
    const table = this.#table;
    if (!this.#atChoice && !opensRound(table.frame.event?.type)) {
      const first = !this.#theatre.seen('ended');
      const waits = this.byHand || (first && this.#pacing.stopsAtFirstEnd);
      if (waits || first) this.#theatre.sound('loss');
      // Dice that end a round have to be seen, as there is no trap to show for it.
      const part = this.#pacing.share.ending * (table.frame.event?.type === 'dice' ? 3 : 1);
      if (waits || first) await this.#show('ended', waits ? null : TIME.read);
      else await this.#spend('ended', this.#share * part);
      this.#theatre.saw('ended');
      // Unless it was asked for, play by hand ends with the first round.
      if (this.enough === FIRST && table.frame.round === 1) this.byHand = false;
    }
    if (table.awaiting === 'coin') await this.#coin();
    while (table.awaiting === 'choice') await this.#show('choose');
    this.#atChoice = false;
    table.proceed();

    const { scenario, rounds } = this.#story;
    const { round } = table.frame;
    // What is kept back pays for the rounds that bring something new.
    const share = Math.max(0, this.#left) / (scenario.rounds - round + 1.5);
    this.#share = Math.min(this.#pacing.round, share);
    const novel = firstOfItsKind(rounds.slice(0, round)) ? Math.min(TIME.read, share) : 0;
    if (this.byHand) await this.#show('carry', TIME.read);
    else await this.#spend('carry', this.#share * this.#pacing.share.carry + novel);
  }

  async #coin(): Promise<void> {
    const own = this.byHand || !this.#theatre.seen('coin');
    if (own) await this.#show('coin');
    this.time = 0;
    await this.#table.act({ type: 'chance' });
    this.#theatre.saw('coin');
    this.#theatre.sound('coin');
    await (own ? this.#show('flip', PACE.coin) : this.#spend('flip', this.#share / 5));
    await (own ? this.#show('flipped', TIME.read) : this.#spend('flipped', this.#share / 4));
  }

  async #firstDice(): Promise<void> {
    await this.#show('dice');
    this.time = 0;
    await this.#table.act({ type: 'chance' });
    this.#theatre.saw('dice');
    this.#theatre.sound('dice');
    await this.#show('roll', PACE.firstDice);
    await this.#show('rolled', TIME.read);
  }

  async #spend(cue: Cue, time: number): Promise<void> {
    const began = Date.now();
    await this.#show(cue, time);
    this.#left -= Date.now() - began;
  }

  /** Ends after `time`, or without one when the visitor goes on. */
  #show(cue: Cue, time: number | null = null): Promise<void> {
    clearTimeout(this.#timer);
    this.cue = cue;
    this.time = time;
    this.held =
      time === null &&
      TAKES_FASTERS_PLACE.includes(cue) &&
      Date.now() - this.#hurriedAt < TIME.held;
    return new Promise((resolve) => {
      // Nothing more happens on a stage that has been left.
      if (this.#closed) return;
      this.#wake = resolve;
      const due = (): void => {
        if (this.#theatre.speaking?.()) this.#timer = setTimeout(due, PAUSE.speech);
        else resolve();
      };
      if (time !== null) this.#timer = setTimeout(due, time);
      else if (this.held) this.#timer = setTimeout(() => (this.held = false), TIME.held);
    });
  }
}
