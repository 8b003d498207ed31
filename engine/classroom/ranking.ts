import { wholePercent } from '../languages/figures';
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
  // Each pair is another chance of a fluke, so the margin grows to keep the whole ranking 95% sure.
  const pairs = Math.max(1, (odds.length * (odds.length - 1)) / 2);
  const widening = Math.sqrt(1 + (2 * Math.log(pairs)) / Z_95 ** 2);
  const shares = odds.map(({ results }) => results.replaceAll('0', '').length / results.length);
  function beats(one: number, other: number): boolean {
    const { measurable, value, margin } = difference(odds[other], odds[one]);
    // A lead in the lives that both have lived must also be there in the figures that are shown.
    const shown = wholePercent(shares[one]) > wholePercent(shares[other]);
    return shown && measurable && value > widening * margin;
  }
  const places = shares.map((share, index) => ({
    index,
    share,
    best: 1 + odds.filter((_, other) => beats(other, index)).length,
    worst: odds.length - odds.filter((_, other) => beats(index, other)).length,
  }));
  return {
    places: places.sort((a, b) => b.share - a.share),
    lives: Math.min(...odds.map(({ results }) => results.length)),
  };
}
