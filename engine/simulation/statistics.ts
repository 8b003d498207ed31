import type { Tally } from './tally';

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface RoundStatistics {
  round: number;
  /** The lives that reached this round. */
  lives: number;
  /** Whether enough did for their `wealth` to be called typical. */
  typical: boolean;
  /** The chance of having won by its end, with a 95% interval. */
  wonBy: Estimate;
  /** The median and quartiles at its start; null if no life reached it. */
  wealth: Estimate | null;
}

/** Winners leave, so once fewer than this share of lives is left, their median is the unlucky's. */
const TYPICAL = 0.5;

export const Z_95 = 1.959964;

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Wilson's score interval, which stays honest near 0% and 100%. */
export function proportion(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (successes + Z_95 ** 2 / 2) / (trials + Z_95 ** 2);
  const half =
    (Z_95 / (trials + Z_95 ** 2)) *
    Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  return {
    value: successes / trials,
    low: Math.max(0, centre - half),
    high: Math.min(1, centre + half),
  };
}

/** The least value that at least `share` of the counts do not exceed. Integer keys come sorted. */
export function quantile(counts: Record<number, number>, share: number): number {
  let left = share * sum(Object.values(counts));
  return Number(Object.entries(counts).find(([, count]) => (left -= count) <= 0)?.[0] ?? 0);
}

export function winChance({ wins, lives }: Tally): Estimate {
  return proportion(sum(wins), lives);
}

export function byRound(tally: Tally): RoundStatistics[] {
  return tally.wealth.map((counts, index) => {
    const lives = sum(Object.values(counts));
    const [low, value, high] = [0.25, 0.5, 0.75].map((share) => quantile(counts, share));
    return {
      round: index + 1,
      lives,
      typical: lives > 0 && lives >= TYPICAL * tally.lives,
      wonBy: proportion(sum(tally.wins.slice(0, index + 1)), tally.lives),
      wealth: lives > 0 ? { value, low, high } : null,
    };
  });
}

/** For a chart, whose line stops where the lives still going no longer stand for the rest. */
export function typicalWealth({ typical, wealth }: RoundStatistics): Estimate | null {
  return typical ? wealth : null;
}
