import { isDeepStrictEqual } from 'node:util';
import { difference, type Difference, type Findings } from '../../engine/simulation/odds';
import { addTally, emptyTally, type Experiment, type Tally } from '../../engine/simulation/tally';

/** A batch of lives is sized to take about this many milliseconds. */
const BATCH_TIME = 120;

type Batch = { from: number; to: number };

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

  /** Lives a batch of the series that is furthest behind, so that all their charts grow together. */
  static async liveBatch(
    all: LifeSeries[],
    live: (experiments: Experiment[], batch: Batch) => Promise<Findings[]>,
  ): Promise<void> {
    const open = [...new Set(all)].filter(({ hasBatch }) => hasBatch);
    const first = open.sort((a, b) => a.next - b.next).at(0);
    if (!first) return;
    const failed = first.failed.shift();
    const [group, batch] = failed ? [[first], failed] : first.newBatch(open);
    const start = performance.now();
    const found = await live(
      group.map(({ experiment }) => experiment),
      batch,
    ).catch((error: unknown) => {
      for (const series of group) series.failed.push(batch);
      throw error;
    });
    const lives = group.length * (batch.to - batch.from);
    const affordable = Math.floor((BATCH_TIME * lives) / (performance.now() - start));
    for (const [index, series] of group.entries()) {
      series.batchSize = Math.max(1, Math.min(4 * lives, affordable));
      series.add(batch, found[index]);
    }
  }

  /** Series that meet the same luck share their batches, and so the rounds that they have in common. */
  private newBatch(open: LifeSeries[]): [LifeSeries[], Batch] {
    const { next: from, batchSize } = this;
    const { levels, seed } = this.experiment;
    const alike = open.filter(
      ({ experiment, next, lives }) =>
        next < lives && experiment.seed === seed && isDeepStrictEqual(experiment.levels, levels),
    );
    const group = alike.filter(({ next }) => next === from).slice(0, batchSize);
    const to = Math.min(
      from + Math.floor(batchSize / group.length),
      // The last batches shrink, so that no thread idles for long while another finishes.
      ...group.map(({ lives }) => from + Math.ceil((lives - from) / 4)),
      // One that is ahead joins in when it is reached.
      ...alike.map(({ next }) => next).filter((next) => next > from),
    );
    for (const series of group) series.next = to;
    return [group, { from, to }];
  }

  private add({ from }: Batch, findings: Findings): void {
    this.early.set(from, findings);
    // In the order of their lives, however they arrive, so that two series can be paired.
    for (let found; (found = this.early.get(this.lived));) {
      this.early.delete(this.lived);
      addTally(this.findings.tally, found.tally);
      this.findings.results += found.results;
    }
    if (this.finished) this.onFinished?.(this.findings);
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
