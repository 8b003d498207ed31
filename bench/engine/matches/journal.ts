import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  truncateSync,
} from 'node:fs';
import { join, resolve } from 'node:path';

const FOLDER = resolve('.cache', 'matches');

/** The files that decide how a player of a given skill plays. */
const PLAY = [
  'engine/{chess,uci,players/*}/*.{ts,json}',
  'engine/{bartleby,citizens}/{knowledge,march,player,play-for-army}.ts',
];

/** Read as the run starts, since the files may be edited while it goes on. */
const source = createHash('sha256');
for (const file of globSync(PLAY).sort())
  if (!file.endsWith('.test.ts')) source.update(readFileSync(file));

/** A journal's name, which changes with the engine and the `terms`, so that no stale result is resumed. */
export function nameFor(title: string, terms: unknown): string {
  const digest = source.copy().update(JSON.stringify(terms)).digest('hex');
  return `${title.replace(/\W+/g, '-')}-${digest.slice(0, 10)}`;
}

/** Results kept on disk as they come, a line each, so that an interrupted run goes on from there. */
export class Journal<Entry> {
  readonly entries: Entry[] = [];
  private readonly file: string;

  constructor(name: string, folder = FOLDER) {
    mkdirSync(folder, { recursive: true });
    this.file = join(folder, `${name}.jsonl`);
    if (!existsSync(this.file)) return;
    const text = readFileSync(this.file);
    // A run that was killed may have left half a line.
    truncateSync(this.file, text.lastIndexOf('\n') + 1);
    for (const line of text.toString().split('\n').slice(0, -1))
      this.entries.push(JSON.parse(line) as Entry);
  }

  /** The entry at `index`, which is worked out if it is the first that is missing. */
  async at(index: number, find: () => Entry | Promise<Entry>): Promise<Entry> {
    if (index === this.entries.length) {
      this.entries.push(await find());
      appendFileSync(this.file, `${JSON.stringify(this.entries[index])}\n`);
    }
    return this.entries[index];
  }
}
