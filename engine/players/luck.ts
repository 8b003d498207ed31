import { mix } from '../core/chance';

/** Keeps a player's luck apart from the coins and dice of the same seed. */
const PLAYERS = 0x51ed270b;

/** 32 bits for the choice made after `at` events. */
export function luckOf(seed: number, at: number): number {
  return mix(mix(seed ^ PLAYERS) + at);
}

/** A whole number below `count`. */
export const anyOf = (count: number, luck: number): number => (luck >>> 2) % count;
