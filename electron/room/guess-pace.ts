import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds after which an address's wrong guesses are forgotten. */
const FORGET = 10 * 60_000;

/**
 * Slows the guesses from one address, however many links they come on. Nothing is refused, since a
 * whole class may share the address: a right code only waits its turn.
 */
export class GuessPace {
  private readonly lines = new Map<string, { wrong: number; at: number; end: Promise<unknown> }>();

  constructor(private readonly limit: { free: number; wait: number }) {}

  /** `guess` says whether it was wrong. */
  take(address: string, guess: () => boolean | Promise<boolean>): Promise<unknown> {
    const line = this.lines.get(address) ?? { wrong: 0, at: 0, end: Promise.resolve() };
    this.lines.set(address, line);
    const turn = line.end.then(guess);
    line.end = turn.then(
      (wrong) => {
        if (!wrong) return;
        if (performance.now() - line.at > FORGET) line.wrong = 0;
        line.at = performance.now();
        if (++line.wrong > this.limit.free) return sleep(this.limit.wait, null, { ref: false });
      },
      () => {},
    );
    return turn;
  }
}
