import { difference, type Odds } from '../simulation/odds';
import { Z_95 } from '../simulation/statistics';

/** Lives under each policy for a first ranking. Fewer would leave nearly every place open. */
export const FIRST_LIVES = 500;

export interface Place {
  /** Among the odds that were ranked. */
  index: number;
  /** Of the lives that were ranked, those won. */
  share: number;
  /** The places that it could hold: below all that measurably beat it, above all that it beat. */
  best: number;
  worst: number;
}

export interface Ranking {
  places: Place[];
  /** Under each. */
  lives: number;
  /** A first ranking gives way to one on all the lives, most of which it has not seen. */
  final: boolean;
}

/**
 * Most wins first, compared life by life on the same luck. Null until there are lives enough. There
 * are two rankings only, since one that was looked at after every batch would sooner or later
 * take luck for a lead. Ties do not chain, since a policy can be close to two that are clearly
 * apart, so a single number would claim more than was measured.
 */
export function rank(odds: Pick<Odds, 'results' | 'finished'>[]): Ranking | null {
  const final = odds.every(({ finished }) => finished);
  if (odds.some(({ results, finished }) => !finished && results.length < FIRST_LIVES)) return null;
  const lived = odds.map(({ results }) => ({
    results: final ? results : results.slice(0, FIRST_LIVES),
  }));
  // Each rival is another chance of a fluke, so the margin grows to keep a whole range 95% sure.
  const widening = Math.sqrt(1 + (2 * Math.log(Math.max(1, odds.length - 1))) / Z_95 ** 2);
  const places = lived.map((one, index) => {
    const gaps = lived
      .map((other) => difference(one, other))
      .filter(({ measurable, value, margin }) => measurable && Math.abs(value) > widening * margin);
    const above = gaps.filter(({ value }) => value > 0).length;
    const share = one.results.replaceAll('0', '').length / one.results.length;
    return { index, share, best: 1 + above, worst: odds.length - (gaps.length - above) };
  });
  return {
    places: places.sort((a, b) => b.share - a.share),
    lives: Math.min(...lived.map(({ results }) => results.length)),
    final,
  };
}
