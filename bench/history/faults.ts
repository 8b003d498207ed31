import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAGE } from '../../db/base/image';
import type { Recovery } from '../../db/settings';
import { usingStore, databaseFile } from '../../db/store';
import { backUpAtStart } from '../../electron/storage/backups/backup';
import { openStoreSafely } from '../../electron/storage/backups/recovery';
import { messageOf, settle } from '../../electron/base/failure';
import { canonical } from '../../engine/formats/canonical';
import type { Session } from '../../engine/games/session';
import { continues } from '../../engine/records/histories';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { contentsOf, makeWorld, seeded } from './fault-world';
import type { Contents, Draw, Files, World } from './fault-world';

const DATABASE = databaseFile('');
const WAL = `${DATABASE}-wal`;
const SECTOR = 512;
const WORLDS = 4;

/** What no checksum covers, so that a flipped bit can change a value unseen. */
const UNGUARDED = ['visits', 'pin'];

type Fault = (files: Files, draw: Draw, world: World) => string;

/**
 * The database or its WAL three times in four, since most of the other files are spares. Every other
 * time it also befalls one of the two backups that a repair would start from.
 */
function harming(harm: (bytes: Buffer, draw: Draw) => Buffer | null): Fault {
  return (files, draw, { backups }) => {
    const live = [DATABASE, WAL].filter((path) => files.has(path));
    const paths = draw(4) > 0 ? live : [...files.keys()];
    const struck = new Set([paths[draw(paths.length)]]);
    const [latest, { base = latest }] = [...backups][backups.size - 1];
    if (draw(2)) struck.add(draw(2) ? latest : base);
    for (const path of struck) {
      const harmed = harm(Buffer.from(files.get(path) ?? ''), draw);
      if (harmed) files.set(path, harmed);
      else files.delete(path);
    }
    return [...struck].join(' and ');
  };
}

const FAULTS: Record<string, Fault> = {
  'zero a page': harming((bytes, draw) => {
    const start = draw(Math.ceil(bytes.length / PAGE)) * PAGE;
    return bytes.fill(0, start, Math.min(bytes.length, start + PAGE));
  }),
  'flip a bit': harming((bytes, draw) => {
    bytes[draw(bytes.length)] ^= 1 << draw(8);
    return bytes;
  }),
  truncate: harming((bytes, draw) => bytes.subarray(0, draw(bytes.length))),
  remove: harming(() => null),
  'lose unsynced writes': (files, draw, { unsynced }) => {
    const [path, intended] = draw(2) ? [WAL, unsynced.wal] : [DATABASE, unsynced.database];
    const before = Buffer.concat([files.get(path) ?? Buffer.alloc(0)], intended.length);
    for (let at = 0; at < intended.length; at += SECTOR) {
      if (draw(4) > 0) intended.copy(before, at, at, at + SECTOR);
    }
    files.set(path, before);
    return path;
  },
};

/** As the app does in its first half minute: open, check, back up, and repair if need be. */
function recover(dataDir: string): { found: Contents; told: Recovery | null } {
  usingStore(openStoreSafely(dataDir).store, () => settle(() => backUpAtStart(dataDir)));
  return usingStore(openStoreSafely(dataDir).store, (store) => ({
    found: contentsOf(store),
    told: store.settings.recovery,
  }));
}

function occurrences(piece: Buffer, bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(piece); at >= 0; at = bytes.indexOf(piece, at + 1)) count++;
  return count;
}

/** Whether the fault spared every byte of a session. Judged from the bytes, without the app's help. */
function isSpared(row: string, ...states: [before: Files, after: Files]): boolean {
  const [before, after] = states.map((files) =>
    Buffer.concat([DATABASE, WAL].flatMap((path) => files.get(path) ?? [])),
  );
  // A long row lies in pieces, on several pages.
  let rest = Buffer.from(row);
  while (rest.length > 0) {
    let length = 1;
    for (let step = PAGE; step >= 1; step /= 2) {
      const longer = length + step;
      if (longer <= rest.length && before.includes(rest.subarray(0, longer))) length = longer;
    }
    const piece = rest.subarray(0, length);
    if (occurrences(piece, after) < occurrences(piece, before)) return false;
    rest = rest.subarray(length);
  }
  return true;
}

function same(a: Session | undefined, b: Session): boolean {
  const untimed = { updatedAt: 0, seconds: 0 };
  return canonical({ ...a, ...untimed }) === canonical({ ...b, ...untimed });
}

export interface FaultRun {
  repairs: number;
  /** Sessions that came back changed, shortened or not at all. */
  harmed: number;
  /** Each of the rest describes its trials. */
  needless: string[];
  untold: string[];
  unguarded: string[];
  failedStarts: string[];
}

function judge(run: FaultRun, trial: string, world: World, files: Files, dataDir: string): void {
  const { found, told } = recover(dataDir);
  if (told) run.repairs++;
  const isIntact = (path: string): boolean => files.get(path) === world.files.get(path);
  const copiesOf = (id: string): Session[] =>
    [...world.backups].flatMap(([path, { sessions, base }]) => {
      const copy = sessions.get(id);
      const inBase = base && copy && same(world.backups.get(base)?.sessions.get(id), copy);
      return copy && isIntact(inBase ? base : path) ? copy : [];
    });
  for (const [id, truth] of world.truth.sessions) {
    const session = found.sessions.get(id);
    if (same(session, truth)) {
      const timed = session?.updatedAt === truth.updatedAt && session.seconds === truth.seconds;
      if (!timed && !told) run.unguarded.push(`${trial}: the times of ${id}`);
      continue;
    }
    run.harmed++;
    const backedUp = copiesOf(id).some(
      (copy) => same(copy, truth) || !session || !continues(session, copy),
    );
    if (backedUp || isSpared(world.stored.get(id) ?? '', world.files, files))
      run.needless.push(`${trial}: ${id}`);
    const named =
      told?.harmed.some((each) => each.id === id) ||
      told?.unread.some((each) => each === 'sessions' || each === 'latest');
    if (!named) run.untold.push(`${trial}: ${id}`);
  }
  for (const [table, rows] of Object.entries(world.truth.tables)) {
    if (found.tables[table] === rows) continue;
    if (told?.unread.some((each) => each === table || each === 'latest')) continue;
    const unseen = !told && UNGUARDED.includes(table) && trial.includes('flip');
    run[unseen ? 'unguarded' : 'untold'].push(`${trial}: ${table}`);
  }
}

export function faultRun(seeds: number[]): Promise<FaultRun> {
  return inScratchFolder(async (folder) => {
    const worlds = Array.from({ length: WORLDS }, (_, seed) =>
      makeWorld(join(folder, `world-${seed}`), seed, seed % 2 === 0),
    );
    const lists = { needless: [], untold: [], unguarded: [], failedStarts: [] };
    const run: FaultRun = { repairs: 0, harmed: 0, ...lists };
    const faults = Object.entries(FAULTS);
    const dataDir = join(folder, 'trial');
    for (const seed of seeds) {
      const draw = seeded(WORLDS + seed);
      const [name, fault] = faults[seed % faults.length];
      // A clean exit leaves nothing unsynced.
      const world = worlds[name.includes('unsynced') ? 2 * draw(WORLDS / 2) : draw(WORLDS)];
      const files = new Map(world.files);
      const trial = `trial ${seed}, ${name}, ${fault(files, draw, world)}`;
      for (const [path, bytes] of files) {
        mkdirSync(dirname(join(dataDir, path)), { recursive: true });
        writeFileSync(join(dataDir, path), bytes);
      }
      try {
        judge(run, trial, world, files, dataDir);
      } catch (error) {
        run.failedStarts.push(`${trial}: ${messageOf(error)}`);
      }
      rmSync(dataDir, { recursive: true });
      // Statements are freed only on a turn of the event loop.
      await new Promise(setImmediate);
    }
    return run;
  });
}

export const faults: Suite = {
  about: 'damages a data folder and recovers it (--trials=1000 --first=0)',
  long: true,
  async run({ trials = '1000', first = '0' }) {
    const run = await faultRun(Array.from({ length: Number(trials) }, (_, n) => Number(first) + n));
    const list = (what: string, cases: string[], targeted = true): void => {
      const target = { words: 'none', met: cases.length === 0 };
      report(what, String(cases.length), targeted ? target : undefined);
      for (const each of cases) console.log(`    ${each}`);
    };
    report('trials that led to a repair', `${run.repairs} of ${trials}`);
    report('sessions lost, shortened or changed', String(run.harmed));
    list('of those, still readable or backed up', run.needless);
    list('losses of which the user was not told', run.untold);
    list('starts that failed', run.failedStarts);
    list('values without a checksum that changed unseen', run.unguarded, false);
  },
};
