import type { Language } from '../../../engine/languages/languages';

export interface Phrase {
  text: string;
  language: Language;
  /** It is no longer on the screen to be read again, so a key does not cut it short. */
  kept?: boolean;
}

/** Says one phrase, and returns the way to stop it, or nothing if no voice can say it. */
export type Utter = (
  phrase: Phrase,
  on: { start(): void; end(): void },
) => (() => void) | undefined;

/** Milliseconds of patience with a voice: to start, and for a letter at the slowest speed. */
const PATIENCE = { start: 4000, letter: 160 };

/** The queue of what is to be said. A voice that dies holds nothing up for long. */
export class Speaker {
  readonly #utter: Utter;
  #waiting: Phrase[] = [];
  #now: { phrase: Phrase; stop?: () => void } | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  /** The voice left a phrase unanswered, and is not waited for until it has finished another. */
  #failed = false;

  constructor(utter: Utter) {
    this.#utter = utter;
  }

  get busy(): boolean {
    return this.#now !== undefined && !this.#failed;
  }

  say(phrases: Phrase[]): void {
    // Nothing waits for a failed voice, so what it is behind with would only grow.
    if (this.#failed && phrases.length > 0) this.#waiting = [];
    this.#waiting.push(...phrases);
    if (!this.#now) this.#next();
  }

  /** Forgets what has yet to be begun, if it is out of date. */
  drop(stale: (phrase: Phrase) => boolean): void {
    this.#waiting = this.#waiting.filter((phrase) => phrase.kept || !stale(phrase));
  }

  interrupt(): void {
    this.drop(() => true);
    if (!this.#now?.phrase.kept) this.#cut();
  }

  silence(): void {
    this.#waiting = [];
    this.#cut();
  }

  #cut(): void {
    const stop = this.#now?.stop;
    this.#now = undefined;
    stop?.();
    this.#next();
  }

  #next(): void {
    clearTimeout(this.#watchdog);
    const phrase = this.#waiting.shift();
    if (!phrase) return void (this.#now = undefined);
    const now: { phrase: Phrase; stop?: () => void } = { phrase };
    this.#now = now;
    // A Chinese character takes as long to say as three letters.
    const letters = phrase.text.replace(/[\p{Script=Han}\d]/gu, '...').length;
    this.#giveUpAfter(PATIENCE.start);
    now.stop = this.#utter(phrase, {
      start: () =>
        this.#now === now && this.#giveUpAfter(PATIENCE.start + letters * PATIENCE.letter),
      end: () => {
        if (this.#now !== now) return;
        this.#failed = false;
        this.#next();
      },
    });
    if (!now.stop) this.#next();
  }

  #giveUpAfter(time: number): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => {
      this.#failed = true;
      this.#cut();
    }, time);
  }
}
