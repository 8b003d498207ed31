/** A sequential probability ratio test, of "no stronger" against "stronger by `gain` Elo". */
import { shareAt, type Tally } from './tally';

/** The chance of either wrong verdict. */
const RISK = 0.05;
export const BOUND = Math.log((1 - RISK) / RISK);

/** Two imagined pairs, one won and one lost, so that a few like results do not look certain. */
const IMAGINED = [0, 1];

/**
 * The log-likelihood ratio, by the normal approximation. Games are taken in the pairs that share an
 * opening, since their results are not independent.
 */
export function evidence({ points }: Tally, gain: number): number {
  const pairs = [...IMAGINED];
  for (let i = 1; i < points.length; i += 2) pairs.push((points[i - 1] + points[i]) / 2);
  const mean = pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length;
  const variance = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0) / pairs.length;
  const hoped = shareAt(gain);
  return (pairs.length * (hoped - 0.5) * (2 * mean - 0.5 - hoped)) / (2 * variance);
}

/** Null while more games are needed. */
export function verdict(tally: Tally, gain: number): 'keep' | 'reject' | null {
  const ratio = evidence(tally, gain);
  if (Math.abs(ratio) < BOUND) return null;
  return ratio > 0 ? 'keep' : 'reject';
}
