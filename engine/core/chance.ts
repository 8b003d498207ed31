/**
 * Each draw is keyed by its place in the session, not taken from a running stream, so two lives
 * with one seed meet the same coins and dice however differently they are played.
 */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { COIN_FACES, DIE_FACES, type CoinFace, type Roll } from './events';

const COIN = 1;
const DICE = 2;
const REFUSAL = 3;
const OFFSPRING = 4;

/** One starting value for each word of the generator's state: the first digits of π. */
const LANES = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

/** MurmurHash3's finaliser: each bit of the input flips about half the bits of the output. */
export const mix = (word: number): number => {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
};

/** pure-rand's own seeding gives neighbouring seeds related first outputs, so hash the state. */
function generator(...key: number[]): RandomGenerator {
  return xoroshiro128plusFromState(
    LANES.map((lane) => key.reduce((hash, word) => mix(hash ^ word) + lane, lane) | 0),
  );
}

/** The coin that decides on the queens of `round`. */
export function flipCoin(seed: number, round: number): CoinFace {
  return COIN_FACES[uniformInt(generator(seed, COIN, round), 0, 1)];
}

/** The dice before Xin's `turn`th move of `round`. */
export function rollDice(seed: number, round: number, turn: number, count: number): number[] {
  const random = generator(seed, DICE, round, turn);
  const dice: number[] = [];
  while (dice.length < count) dice.push(uniformInt(random, 1, DIE_FACES));
  return dice;
}

/** The die or coin thrown for whatever is on `square`, after `ply` turns of Bartleby Chess. */
export function rollRefusal(
  seed: number,
  ply: number,
  square: number,
  chance: 'die' | 'coin',
): Roll {
  const random = generator(seed, REFUSAL, ply, square);
  return chance === 'die' ? uniformInt(random, 1, DIE_FACES) : COIN_FACES[uniformInt(random, 0, 1)];
}

/** The nth seed made from `seed`, whose draws say nothing about its parent's. */
export function deriveSeed(seed: number, n: number): number {
  return generator(seed, OFFSPRING, n).next() >>> 0;
}
