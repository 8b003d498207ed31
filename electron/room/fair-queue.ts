/** Milliseconds after which half of what a device has used is forgotten. */
const HALF_LIFE = 10_000;

/** Each millisecond that a device has used puts it this many further back in the queue. */
const PENALTY = 3;

interface Waiter {
  who: object;
  since: number;
  start: () => void;
}

/** Turns go in order of asking, but later for whoever has lately used much. Nobody has two at once. */
export class FairQueue {
  private readonly waiting = new Set<Waiter>();
  private readonly running = new Set<object>();
  private readonly used = new WeakMap<object, { time: number; at: number }>();

  constructor(private readonly turns: number) {}

  async run<Result>(who: object, task: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((start) => {
      this.waiting.add({ who, start, since: performance.now() });
      this.next();
    });
    const began = performance.now();
    try {
      return await task();
    } finally {
      const at = performance.now();
      this.used.set(who, { time: this.usedBy(who, at) + at - began, at });
      this.running.delete(who);
      this.next();
    }
  }

  private usedBy(who: object, now: number): number {
    const { time = 0, at = now } = this.used.get(who) ?? {};
    return time * 0.5 ** ((now - at) / HALF_LIFE);
  }

  private next(): void {
    if (this.running.size >= this.turns) return;
    const now = performance.now();
    const ready = [...this.waiting].filter(({ who }) => !this.running.has(who));
    if (ready.length === 0) return;
    const due = ({ who, since }: Waiter): number => since + PENALTY * this.usedBy(who, now);
    const first = ready.reduce((a, b) => (due(b) < due(a) ? b : a));
    this.waiting.delete(first);
    this.running.add(first.who);
    first.start();
  }
}
