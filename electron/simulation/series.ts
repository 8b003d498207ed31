import { difference, type Difference, type Findings } from '../../engine/simulation/odds';
import { addTally, emptyTally, type Experiment, type Tally } from '../../engine/simulation/tally';

/** A batch of lives is sized to take about this many milliseconds. */
const BATCH_TIME = 120;

type Batch = Experiment & { from: number; to: number };

/** The first so many lives of one experiment, lived in batches. */
export class LifeSeries {
  /** The first life that has not been handed out. */
  next: number;
  private batchSize = 1;
  /** Batches that came ahead of an earlier one, by their first life. */
  private readonly early = new Map<number, Findings>();
  private readonly failed: Batch[] = [];

  constructor(
    readonly experiment: Experiment,
    readonly lives: number,
    readonly findings: Findings = { tally: emptyTally(experiment.scenario), results: '' },
    private readonly onFinished?: (findings: Findings) => void,
  ) {
    this.next = this.lived;
  }

  get lived(): number {
    return this.findings.tally.lives;
  }

  get finished(): boolean {
    return this.lived >= this.lives;
  }

  get hasBatch(): boolean {
    return this.next < this.lives || this.failed.length > 0;
  }

  async liveBatch(live: (batch: Batch) => Promise<Findings>): Promise<void> {
    const batch = this.failed.shift() ?? this.newBatch();
    const start = performance.now();
    try {
      this.early.set(batch.from, await live(batch));
    } catch (error) {
      this.failed.push(batch);
      throw error;
    }
    const lives = batch.to - batch.from;
    const affordable = Math.floor((BATCH_TIME * lives) / (performance.now() - start));
    this.batchSize = Math.max(1, Math.min(4 * lives, affordable));
    // In the order of their lives, however they arrive, so that two series can be paired.
    for (let found; (found = this.early.get(this.lived));) {
      this.early.delete(this.lived);
      addTally(this.findings.tally, found.tally);
      this.findings.results += found.results;
    }
    if (this.finished) this.onFinished?.(this.findings);
  }

  private newBatch(): Batch {
    const from = this.next;
    // The last batches shrink, so that no thread idles for long while another finishes.
    this.next = from + Math.min(this.batchSize, Math.ceil((this.lives - from) / 4));
    return { ...this.experiment, from, to: this.next };
  }
}

export type Results = {
  experiment: Experiment;
  tally: Tally;
  finished: boolean;
  /** Against the first experiment, life by life. */
  difference: Difference | null;
}[];

export function resultsOf(all: LifeSeries[]): Results {
  return all.map(({ experiment, findings, finished }, index) => ({
    experiment,
    tally: findings.tally,
    finished,
    difference: index > 0 ? difference(all[0].findings, findings) : null,
  }));
}

export function livedIn(all: LifeSeries[]): number {
  return all.reduce((sum, { lived }) => sum + lived, 0);
}
