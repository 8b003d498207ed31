import { difference, type Odds } from '../simulation/odds';
import { Z_95 } from '../simulation/statistics';

/** A class waits for its ranking, so the policies whose odds are not yet known share these lives. */
const SHARED_LIVES = 6000;
/** Fewer under each would leave nearly every place open. */
const FEWEST_LIVES = 700;

/** The most that each of so many policies is given. */
export function livesToRank(unknown: number): number {
  return Math.max(FEWEST_LIVES, 100 * Math.floor(SHARED_LIVES / unknown / 100));
}

export interface Place {
  /** Among the odds that were ranked. */
  index: number;
  /** Of its lives, those won. */
  share: number;
  /** The places that it could hold: below all that measurably beat it, above all that it beat. */
  best: number;
  worst: number;
}

export interface Ranking {
  places: Place[];
  /** The fewest under any. */
  lives: number;
}

/**
 * Most wins first, compared life by life on the same luck. Null until all are finished, since a
 * ranking that was looked at after every batch would sooner or later take luck for a lead. Ties do
 * not chain, since a policy can be close to two that are clearly apart, so a single number would
 * claim more than was measured.
 */
export function rank(odds: Pick<Odds, 'results' | 'finished'>[]): Ranking | null {
  if (!odds.every(({ finished }) => finished)) return null;
  // Each rival is another chance of a fluke, so the margin grows to keep a whole range 95% sure.
  const widening = Math.sqrt(1 + (2 * Math.log(Math.max(1, odds.length - 1))) / Z_95 ** 2);
  const places = odds.map((one, index) => {
    const gaps = odds
      .map((other) => difference(one, other))
      .filter(({ measurable, value, margin }) => measurable && Math.abs(value) > widening * margin);
    const above = gaps.filter(({ value }) => value > 0).length;
    const share = one.results.replaceAll('0', '').length / one.results.length;
    return { index, share, best: 1 + above, worst: odds.length - (gaps.length - above) };
  });
  return {
    places: places.sort((a, b) => b.share - a.share),
    lives: Math.min(...odds.map(({ results }) => results.length)),
  };
}
