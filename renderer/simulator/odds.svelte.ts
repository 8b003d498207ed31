import { winChance } from '../../engine/simulation/statistics';
import { call, type Input, type Output } from '../app/api';

const POLL_EVERY = 200;

/** One simulation at a time, watched as it runs. */
export class Odds {
  progress = $state.raw<Output<'simulator.progress'> | null>(null);
  private id: number | null = null;
  private generation = 0;

  /** Each experiment's chance of a win so far; null before its first life. */
  get chances(): (number | null)[] {
    return (
      this.progress?.results.map(({ tally }) =>
        tally.lives > 0 ? winChance(tally).value : null,
      ) ?? []
    );
  }

  async start(input: Input<'simulator.start'>): Promise<void> {
    this.cancel();
    const mine = ++this.generation;
    const id = await call('simulator.start', input);
    if (mine !== this.generation) return call('simulator.cancel', id);
    this.id = id;
    for (;;) {
      const progress = await call('simulator.progress', id);
      if (mine !== this.generation) return;
      this.progress = progress;
      if (!progress.running) return;
      await new Promise((resolve) => setTimeout(resolve, POLL_EVERY));
    }
  }

  /** Stops the run, and keeps what it has found. */
  cancel(): void {
    if (this.id !== null) void call('simulator.cancel', this.id);
  }

  close(): void {
    this.cancel();
    this.generation++;
  }
}
