import type { Move } from '../../chess/move';
import { shiftWin } from '../search/table';

// The fields of an entry. The whole hash is kept, so that its move can be made without a check.
const LOW = 0;
const HIGH = 1;
const FINDING = 2;
const SCORES = 3;
const ENTRY = 4;

/** The deep search's transposition table. Entries come in pairs: the deeper, and the latest. */
export class Memory {
  private entries = new Int32Array(0);
  private mask = 0;
  private age = 0;

  /** Forgets everything, and makes room for a search of about so many nodes. */
  clear(nodes: number): void {
    const size = ENTRY << (32 - Math.clz32(nodes));
    if (size > this.entries.length) this.entries = new Int32Array(size);
    else this.entries.fill(0, 0, size);
    this.mask = size - 2 * ENTRY;
    this.age = 0;
  }

  /** Lets what is known so far give way to what the next search finds. */
  grow(): void {
    this.age = (this.age + 1) & 7;
  }

  /** The entry for a hash, or -1. */
  find(low: number, high: number): number {
    const { entries } = this;
    const deeper = (low << 3) & this.mask;
    if (entries[deeper + HIGH] === high && entries[deeper + LOW] === low) return deeper;
    const latest = deeper + ENTRY;
    return entries[latest + HIGH] === high && entries[latest + LOW] === low ? latest : -1;
  }

  move(entry: number): Move {
    return this.entries[entry + FINDING] & 0xfffff;
  }

  bound(entry: number): number {
    return (this.entries[entry + FINDING] >> 20) & 3;
  }

  depth(entry: number): number {
    return (this.entries[entry + FINDING] >> 22) & 127;
  }

  score(entry: number, ply: number): number {
    return shiftWin(this.entries[entry + SCORES] >> 16, -ply);
  }

  /** The position's evaluation, without a search. */
  standing(entry: number): number {
    return (this.entries[entry + SCORES] << 16) >> 16;
  }

  store(
    low: number,
    high: number,
    move: Move,
    depth: number,
    bound: number,
    score: number,
    standing: number,
    ply: number,
  ): void {
    const { entries, age } = this;
    let entry = this.find(low, high);
    if (entry >= 0) {
      if (depth + 3 < this.depth(entry) && entries[entry + FINDING] >>> 29 === age) return;
      move ||= this.move(entry);
    } else {
      entry = (low << 3) & this.mask;
      if (depth < this.depth(entry) && entries[entry + FINDING] >>> 29 === age) entry += ENTRY;
    }
    entries[entry + LOW] = low;
    entries[entry + HIGH] = high;
    entries[entry + FINDING] = move | (bound << 20) | (depth << 22) | (age << 29);
    entries[entry + SCORES] = (shiftWin(score, ply) << 16) | (standing & 0xffff);
  }
}
