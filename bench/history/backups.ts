import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readDatabase, type Database } from '../../db/base/connection';
import { tablesOf } from '../../db/database';
import { copyInto } from '../../db/file';
import { databaseFile, openStore, usingStore, type Store } from '../../db/store';
import { digest } from '../../electron/files/digest';
import { backUp, backUpAtStart } from '../../electron/storage/backups/backup';
import { openStoreSafely } from '../../electron/storage/backups/recovery';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { makeHistories, visits, type History } from './corpus';

const OPENING = Date.UTC(2026, 2, 14, 9);
const QUARTER = 15 * 60_000;
const QUARTERS = 32;
/** A visit every two minutes or so, all day. */
const VISITS_A_QUARTER = 8;

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** By the kernel's count, so journals and passing files are in it. */
function measure(total: { bytes: number; seconds: number }, work: () => unknown): void {
  const written = (): number =>
    Number(/wchar: (\d+)/.exec(readFileSync('/proc/self/io', 'utf8'))?.[1]);
  const [before, start] = [written(), performance.now()];
  work();
  total.bytes += written() - before;
  total.seconds += (performance.now() - start) / 1000;
}

function admit(store: Store, histories: History[], from: number, to: number): void {
  store.db.transaction(() => {
    for (const [session, summary] of visits(histories, from, to)) {
      store.sessions.put(session, summary);
      store.visits.put({ day: '2026-03-14', seconds: 120, place: 'menu', language: 'en' }, null);
    }
  })();
}

/** But for the settings, where a repair leaves its news. */
function digestOf(db: Database): string {
  let sum = '';
  for (const table of tablesOf(db).filter((name) => name !== 'settings')) {
    for (const row of db.prepare(`SELECT * FROM ${table} ORDER BY rowid`).raw().iterate())
      sum = digest(sum + JSON.stringify(row), 32);
  }
  return sum;
}

function playADay(folder: string, size: number): void {
  const [dataDir, copy] = [join(folder, 'data'), join(folder, 'copy.sqlite')];
  const [ours, peer] = [0, 1].map(() => ({ bytes: 0, seconds: 0 }));
  const histories = makeHistories();
  const truth = usingStore(openStore(dataDir), (store) => {
    admit(store, histories, 0, size);
    backUp(dataDir, OPENING - 64 * QUARTER);
    for (let quarter = 0; quarter <= QUARTERS; quarter++) {
      const [from, now] = [size + quarter * VISITS_A_QUARTER, OPENING + quarter * QUARTER];
      admit(store, histories, from, from + VISITS_A_QUARTER);
      const old = store.db.prepare<[number], string>('SELECT id FROM sessions WHERE key = ?');
      const [noted, binned] = [1, 2].map((key) => old.pluck().get(2 * quarter + key) ?? '');
      store.sessions.annotate(noted, { notes: 'Worth a look', starred: true });
      store.bin.add(binned, now);
      measure(ours, () => (quarter === 0 ? backUpAtStart : backUp)(dataDir, now));
      measure(peer, () => readDatabase(databaseFile(dataDir), (db) => copyInto(db, copy)));
      rmSync(copy);
    }
    return digestOf(store.db);
  });
  report('the database', megabytes(statSync(databaseFile(dataDir)).size));
  report(`written by ${QUARTERS + 1} backups`, megabytes(ours.bytes), {
    words: 'under 400 MB',
    met: ours.bytes < 400e6,
  });
  report('by as many whole copies', megabytes(peer.bytes));
  report('a backup with its checks', `${(ours.seconds / (QUARTERS + 1)).toFixed(1)} s`);

  rmSync(databaseFile(dataDir));
  const met = usingStore(openStoreSafely(dataDir).store, ({ db }) => digestOf(db)) === truth;
  report('rows after losing the database', met ? 'the same' : 'others', { words: 'the same', met });
}

export const backups: Suite = {
  about: "counts the bytes that a museum's backups write in a day, on Linux (--sessions=30000)",
  long: true,
  run: ({ sessions = '30000' }) =>
    inScratchFolder(async (folder) => playADay(folder, Number(sessions))),
};
