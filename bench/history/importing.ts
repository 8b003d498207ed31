import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { zipEntries } from '../../electron/files/zip';
import { writeArchive } from '../../electron/storage/transfer/export';
import { MAX_VALUES } from '../../engine/formats/json-size';
import { makeSessionFile } from '../../engine/records/session-file';
import { countFlag } from '../base/measure';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { makeHistories, SETUPS, visits } from './corpus';
import type { ImportRun } from './importer';

const TARGET = { rate: 670, megabytes: 250 };

function importInto(dataDir: string, path: string): ImportRun {
  const importer = join(dirname(process.argv[1]), 'importer.js');
  return JSON.parse(
    execFileSync(process.execPath, [importer, dataDir, path], { encoding: 'utf8' }),
  );
}

function reportMemory(what: string, { megabytes }: ImportRun): void {
  report(what, `${megabytes.toFixed(0)} MB`, {
    words: `under ${TARGET.megabytes} MB`,
    met: megabytes < TARGET.megabytes,
  });
}

/** Sessions a second, with no parsing, replay or merging, in one transaction. */
async function insertBare(
  file: string,
  contents: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<number> {
  const db = new Sqlite(file);
  db.exec('CREATE TABLE files (content BLOB)');
  const insert = db.prepare('INSERT INTO files VALUES (?)');
  const start = performance.now();
  let count = 0;
  db.exec('BEGIN');
  for await (const content of contents) count += insert.run(content).changes;
  db.exec('COMMIT');
  const seconds = (performance.now() - start) / 1000;
  db.close();
  return count / seconds;
}

async function* inArchive(path: string): AsyncGenerator<Uint8Array> {
  for await (const { read } of zipEntries(path)) yield read();
}

function* inFolder(path: string): Generator<Uint8Array> {
  for (const name of readdirSync(path)) yield readFileSync(join(path, name));
}

async function measureSessions(folder: string, count: number): Promise<void> {
  const [archive, loose] = [join(folder, 'sessions.zip'), join(folder, 'sessions')];
  const sessions = [...visits(makeHistories(), 0, count)].map(([session]) => session);
  await writeArchive(sessions, archive);
  mkdirSync(loose);
  // Or the system writes them all out in mid-import, and every save on that disk waits behind them.
  for (const session of sessions)
    writeFileSync(join(loose, `${session.id}.json`), makeSessionFile(session), { flush: true });

  for (const [what, path, contents] of [
    ['a ZIP', archive, inArchive],
    ['loose files', loose, inFolder],
  ] as const) {
    const run = importInto(`${path}-data`, path);
    if (run.added !== count) throw new Error(`Only ${run.added} were added: ${run.cause}`);
    const [rate, cpu] = [count / run.seconds, (1000 * run.cpuSeconds) / count];
    console.log(` ${count} sessions from ${what}`);
    report('import', `${rate.toFixed(0)} a second, ${cpu.toFixed(2)} ms of CPU each`, {
      words: `${TARGET.rate} or more`,
      met: rate >= TARGET.rate,
    });
    const peer = await insertBare(`${path}.sqlite`, contents(path));
    report('peer: a bare insert of the same files, unverified', `${peer.toFixed(0)} a second`);
    reportMemory('peak memory', run);
    report(`longest stall, saving ${run.moves} moves meanwhile`, `${run.stall.toFixed(0)} ms`);
  }
}

/** The first is past a limit, and the others are as large as the limits allow. */
function measureJunk(folder: string): void {
  const many = (item: string, count: number): string => `${item},`.repeat(count) + item;
  const [life] = SETUPS;
  const head = JSON.stringify({ format: 'citizens-chess-session', version: 3, ...life });
  const session = (fields: string): string => `${head.slice(0, -1)},${fields}}`;
  const [all, besides] = [MAX_VALUES.all - 1000, MAX_VALUES.besidesEvents - 1000];
  const junk = {
    '30 MB of empty objects': session(`"events":[${many('{}', 10_000_000)}]`),
    'empty events': session(`"events":[${many('{}', all / 2)}]`),
    'empty grants': session(`"events":[],"scenario":{"grants":[${many('{}', besides / 2)}]}`),
    'empty ids': session(`"events":[],"tookBack":{"formerIds":[${many('""', besides)}]}`),
    '30 MB of notes': session(`"events":[],"notes":"${'x'.repeat(30_000_000)}"`),
  };
  console.log(' Files of junk, each refused');
  for (const [what, text] of Object.entries(junk)) {
    const path = join(folder, 'junk.json');
    writeFileSync(path, text);
    const run = importInto(join(folder, 'junk-data'), path);
    if (!run.cause) throw new Error(`A file of ${what} was not refused.`);
    reportMemory(what, run);
  }
}

export const importing: Suite = {
  about: 'imports sessions of about 500 events beside a game, and refuses junk (--sessions=6000)',
  run: (flags) =>
    inScratchFolder(async (folder) => {
      await measureSessions(folder, countFlag(flags, 'sessions', 6000));
      measureJunk(folder);
    }),
};
