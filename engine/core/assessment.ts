/** How a session's chance of being won rose and fell. Chances are White's, from 0 to 100. */

/** A move by hand that cost `LEAST_MISTAKE` or more against a better one. */
export interface Mistake {
  /** Its index among the events. */
  event: number;
  move: string;
  better: string;
  cost: number;
}

export const LEAST_MISTAKE = 5;

/** A move by hand that lost or missed so many `pawns` at once, against a better one. */
export interface Slip {
  event: number;
  better: string;
  /** Every move that comes off as well as `better`. */
  good: string[];
  pawns: number;
}

export interface Assessment {
  /** Before the first event, and after each. */
  chances: number[];
  mistakes: Mistake[];
  /** Looked for only where there is no mistake to learn from. */
  slips?: Slip[];
}

/** One of the largest steps in the chance. */
export interface TurningPoint {
  event: number;
  change: number;
  mistake: Mistake | null;
}

/** Smaller steps are within the model's own error. */
export const LEAST_STEP = 3;
const MOST_STEPS = 8;
export const MOST_MISTAKES = 5;

/**
 * The largest steps, whatever caused them, in the order they came. The costliest mistakes are kept
 * however large the others are, and so are the events in `also`.
 */
export function largestSteps(
  { chances, mistakes }: Assessment,
  also: number[] = [],
): TurningPoint[] {
  const steps = chances.slice(1).map((after, event) => ({
    event,
    change: tenths(after - chances[event]),
    mistake: mistakes.find((mistake) => mistake.event === event) ?? null,
  }));
  const largest = steps
    .filter(({ change }) => Math.abs(change) >= LEAST_STEP)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, MOST_STEPS);
  const costliest = mistakes.toSorted((a, b) => b.cost - a.cost).slice(0, MOST_MISTAKES);
  const kept = new Set([...[...largest, ...costliest].map(({ event }) => event), ...also]);
  return steps.filter(({ event }) => kept.has(event));
}

/** Adding zero turns a rounded −0 into 0. */
export function tenths(points: number): number {
  return Math.round(points * 10) / 10 + 0;
}
