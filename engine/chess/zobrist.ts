import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { PIECE_CODES } from './codes';
import { SQUARES } from './squares';

/** Where each feature of a position has its key: pieces first, by piece × `SQUARES` + square. */
export const EN_PASSANT_KEYS = PIECE_CODES * SQUARES;
export const CASTLING_KEYS = EN_PASSANT_KEYS + SQUARES;
export const TURN_KEY = CASTLING_KEYS + 16;

// A fixed state, so that a position has the same hash in every process.
const random = xoroshiro128plusFromState([0x243f6a88, 0x05a308d3, 0x13198a2e, 0x03707344]);

/** The two halves of each key. V8 keeps up to 31 bits in a field without boxing them. */
export const LOW_KEYS = Int32Array.from({ length: TURN_KEY + 1 }, () => (random.next() << 1) >> 1);
export const HIGH_KEYS = Int32Array.from({ length: TURN_KEY + 1 }, () => (random.next() << 1) >> 1);
export const TURN_LOW = LOW_KEYS[TURN_KEY];
export const TURN_HIGH = HIGH_KEYS[TURN_KEY];
