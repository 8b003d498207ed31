import type { Findings } from './odds';
import { addTally } from './tally';

/** Adds batches in the order of their lives, however they arrive, so that lives can be paired. */
export class Gathering {
  /** Batches that came ahead of an earlier one, by their first life. */
  private readonly early = new Map<number, Findings>();

  constructor(readonly findings: Findings) {}

  add(from: number, batch: Findings): void {
    const { findings, early } = this;
    early.set(from, batch);
    for (let next; (next = early.get(findings.tally.lives));) {
      early.delete(findings.tally.lives);
      addTally(findings.tally, next.tally);
      findings.results += next.results;
    }
  }
}
