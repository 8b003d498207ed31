import type { Estimate, RoundStatistics } from '../../../engine/simulation/statistics';

export interface Point {
  x: number;
  y: number;
  /** A band around the line: an interval or a spread. */
  low?: number;
  high?: number;
}

export interface Series {
  label: string;
  colour: string;
  points: Point[];
  /** An SVG dash pattern, so that colour is never the only difference between lines. */
  dash?: string;
  /** Fills the area down to zero. */
  filled?: boolean;
  /** One of many: thin, and without dots. */
  faint?: boolean;
  /** Its points are not values by round, so they get no dots however few they are. */
  dense?: boolean;
}

/** A point picked out: a ring around its label, or without one a dot. */
export interface Mark extends Point {
  label?: string;
  colour?: string;
}

/** An estimate by round as a line with its band. Rounds without one are left out. */
export function estimatePoints(
  rounds: RoundStatistics[],
  pick: (round: RoundStatistics) => Estimate | null,
): Point[] {
  return rounds.flatMap((round) => {
    const estimate = pick(round);
    return estimate
      ? { x: round.round, y: estimate.value, low: estimate.low, high: estimate.high }
      : [];
  });
}
