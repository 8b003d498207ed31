import type { Move } from '../../chess/move';
import { isDecided } from './scores';

/** What a stored score says of the true one. An exact score has both bits. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

export const MISSING = -1;

// The fields of an entry.
const STAMP = 0;
const CHECK = 1;
const MOVE = 2;
const FINDING = 3;
const ENTRY = 4;

const MAX_BITS = 17;
const LAST_STAMP = 2 ** 30 - 1;

/** The transposition table. No search can read what an earlier one wrote. */
export class Table {
  private readonly entries = new Int32Array(ENTRY << MAX_BITS);
  private stamp = 0;
  private mask = 0;

  /** Forgets everything by changing the stamp. A small search keeps to what fits in the cache. */
  clear(nodes: number): void {
    if (this.stamp === LAST_STAMP) {
      this.entries.fill(0);
      this.stamp = 0;
    }
    this.stamp++;
    this.mask = (1 << Math.min(MAX_BITS, 32 - Math.clz32(nodes))) - 1;
  }

  find(low: number, high: number): number {
    const entry = (low & this.mask) * ENTRY;
    const { entries } = this;
    return entries[entry + STAMP] === this.stamp && entries[entry + CHECK] === high
      ? entry
      : MISSING;
  }

  move(entry: number): Move {
    return this.entries[entry + MOVE];
  }

  bound(entry: number): number {
    return this.entries[entry + FINDING] & 3;
  }

  depth(entry: number): number {
    return (this.entries[entry + FINDING] >> 2) & 255;
  }

  score(entry: number, ply: number): number {
    return shiftWin(this.entries[entry + FINDING] >> 10, -ply);
  }

  store(
    low: number,
    high: number,
    move: Move,
    depth: number,
    bound: number,
    score: number,
    ply: number,
  ): void {
    const entry = (low & this.mask) * ENTRY;
    const { entries } = this;
    entries[entry + STAMP] = this.stamp;
    entries[entry + CHECK] = high;
    entries[entry + MOVE] = move;
    entries[entry + FINDING] = (shiftWin(score, ply) << 10) | (depth << 2) | bound;
  }
}

/** A win is stored by its distance from the position, which may be met again at another ply. */
export function shiftWin(score: number, plies: number): number {
  if (!isDecided(score)) return score;
  return score > 0 ? score + plies : score - plies;
}
