import { addTally, emptyTally, type Experiment, type Tally } from '../../engine/simulation/tally';
import type { Workers } from './workers';

/** A batch of lives is sized to take about this many milliseconds. */
const BATCH_TIME = 120;

/** Lives shared out among the workers. `results` fills in as they come back. */
export class Simulation {
  readonly results: { experiment: Experiment; tally: Tally }[];
  private readonly stop = new AbortController();
  /** By experiment: how many lives have been handed out. */
  private readonly issued: number[];

  constructor(
    experiments: Experiment[],
    readonly lives: number,
  ) {
    this.results = experiments.map((experiment) => ({
      experiment,
      tally: emptyTally(experiment.scenario),
    }));
    this.issued = experiments.map(() => 0);
  }

  get complete(): boolean {
    return this.results.every(({ tally }) => tally.lives === this.lives);
  }

  async run(workers: Workers, onProgress?: () => void): Promise<void> {
    try {
      await Promise.all(Array.from({ length: workers.size }, () => this.work(workers, onProgress)));
    } catch (error) {
      if (this.stop.signal.aborted) return;
      this.cancel();
      throw error;
    }
  }

  cancel(): void {
    this.stop.abort();
  }

  private async work(workers: Workers, onProgress?: () => void): Promise<void> {
    const batches = this.issued.map(() => 1);
    while (!this.stop.signal.aborted) {
      // The experiment that is furthest behind, so that all their charts grow together.
      const from = Math.min(...this.issued);
      if (from === this.lives) return;
      const index = this.issued.indexOf(from);
      const to = (this.issued[index] = Math.min(this.lives, from + batches[index]));
      const { experiment, tally } = this.results[index];
      const start = performance.now();
      // A signal of its own, as the pool leaves a listener on every signal it is given.
      const signal = AbortSignal.any([this.stop.signal]);
      addTally(tally, await workers.runPure('liveLives', { ...experiment, from, to }, signal));
      const perLife = (performance.now() - start) / (to - from);
      batches[index] = Math.max(1, Math.min(batches[index] * 4, Math.floor(BATCH_TIME / perLife)));
      onProgress?.();
    }
  }
}
