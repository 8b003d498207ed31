import { difference, type Odds } from '../simulation/odds';
import { winChance } from '../simulation/statistics';

export interface Place {
  /** Among the odds that were ranked. */
  index: number;
  /** The places that it could hold: below all that measurably beat it, above all that it beat. */
  best: number;
  worst: number;
}

/**
 * Most wins first, compared life by life on the same luck. Ties do not chain, since a policy can be
 * close to two that are clearly apart, so a single number would claim more than was measured.
 */
export function rank(odds: Pick<Odds, 'tally' | 'results'>[]): Place[] {
  const chanceOf = ({ index }: Place): number => winChance(odds[index].tally).value;
  return odds
    .map((one, index) => {
      const gaps = odds.map((other) => difference(one, other)).filter((gap) => gap.measurable);
      const above = gaps.filter(({ value }) => value > 0).length;
      return { index, best: 1 + above, worst: odds.length - (gaps.length - above) };
    })
    .sort((a, b) => chanceOf(b) - chanceOf(a));
}
