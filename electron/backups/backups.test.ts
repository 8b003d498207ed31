import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { NewerDatabaseError, readDatabase } from '../../db/database';
import { databaseFile, type Store } from '../../db/store';
import { temporaryFolder, temporaryStore } from '../../db/testing';
import { allSessions, caseSession, putSession } from '../transfer/testing';
import { audit } from './audit';
import { backUp, saveBackup } from './backup';
import { openStoreSafely } from './recovery';
import { completeRestore, findBackup, prepareRestore } from './restore';
import { BEFORE_RESTORE, listBackups, nextBackupPath, rotate } from './shelf';

const NOON = Date.UTC(2026, 2, 14, 12);
const HOUR = 3_600_000;

const add = (store: Store, id: string) =>
  putSession(store, caseSession('citizens-american-life-in-full', { id }));
const idsIn = (store: Store) =>
  allSessions(store)
    .map(({ id }) => id)
    .sort()
    .join();

function start(dataDir: string) {
  const opened = openStoreSafely(dataDir);
  onTestFinished(() => void opened.store.db.close());
  return opened;
}

/** Sessions a, b and c, with a backup after each of the first two. */
function backedUp() {
  const dataDir = temporaryFolder();
  const store = temporaryStore(dataDir);
  const backups = ['a', 'b'].map((id, index) => {
    add(store, id);
    return backUp(dataDir, NOON + index * HOUR).path;
  });
  add(store, 'c');
  return { dataDir, store, backups, file: databaseFile(dataDir) };
}

function overwrite(file: string, at: number, length: number): void {
  writeFileSync(file, readFileSync(file).fill(0x55, at, at + length));
}

/** The folder as a power cut would leave it, with its WAL. */
function afterPowerCut(dataDir: string): string {
  const copy = temporaryFolder();
  cpSync(dataDir, copy, { recursive: true });
  return copy;
}

test.each([
  ['overwritten', (file: string) => overwrite(file, 0, 200)],
  ['cut short', (file: string) => truncateSync(file, 9000)],
  ['emptied', (file: string) => truncateSync(file, 0)],
])('a database that is %s is set aside, and the latest backup restored', (_name, harm) => {
  const { dataDir, store, file } = backedUp();
  store.db.close();
  harm(file);
  const damaged = readFileSync(file);
  const { store: recovered, recovery } = start(dataDir);
  expect(recovery?.restoredFrom).toBe(NOON + HOUR);
  expect(readFileSync(recovery?.setAside ?? '').equals(damaged)).toBe(true);
  expect(idsIn(recovered)).toBe('a,b');
  expect(start(dataDir).recovery).toBeNull();
});

test('the WAL is set aside too, and a damaged backup is passed over', () => {
  const { dataDir, store, backups } = backedUp();
  store.db.pragma('wal_checkpoint(TRUNCATE)');
  store.settings.change({ sound: false });
  overwrite(backups[1], 4096, 4096);
  const copy = afterPowerCut(dataDir);
  const wal = readFileSync(`${databaseFile(copy)}-wal`);
  overwrite(databaseFile(copy), 100, 4000);
  const { store: recovered, recovery } = start(copy);
  expect(recovery?.restoredFrom).toBe(NOON);
  expect(readFileSync(`${recovery?.setAside}-wal`).equals(wal)).toBe(true);
  expect(idsIn(recovered)).toBe('a');
});

test('with no backup, a damaged database gives way to an empty one', () => {
  const dataDir = temporaryFolder();
  writeFileSync(databaseFile(dataDir), 'Not a database. '.repeat(500));
  const { store, recovery } = start(dataDir);
  expect(recovery).toEqual({ setAside: expect.stringContaining('damaged'), restoredFrom: null });
  expect(store.history.count()).toBe(0);
});

test('damage that only the deep check sees displaces no backup, and is repaired at the next start', () => {
  const { dataDir, store, file } = backedUp();
  store.db.close();
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll('"id":"a"', 'UUUUUUUU'), 'latin1');
  const before = listBackups(dataDir);
  const unaware = start(dataDir);
  expect(unaware.recovery).toBeNull();
  expect(() => backUp(dataDir)).toThrow('damaged');
  expect(listBackups(dataDir)).toEqual(before);
  expect(() => start(dataDir)).toThrow('in use');
  unaware.store.db.close();
  expect(start(dataDir).recovery?.restoredFrom).toBe(NOON + HOUR);
});

test('a newer database is refused untouched, WAL and all', () => {
  const { dataDir, store, backups } = backedUp();
  store.db.pragma('user_version = 999');
  const copy = afterPowerCut(dataDir);
  const contents = () =>
    ['', '-wal'].map((suffix) => readFileSync(databaseFile(copy) + suffix, 'hex'));
  const before = contents();
  expect(() => start(copy)).toThrow(NewerDatabaseError);
  prepareRestore(copy, backups[0]);
  expect(() => completeRestore(copy)).toThrow(NewerDatabaseError);
  expect(contents()).toEqual(before);
});

test('a database that cannot be opened is not taken for a damaged one', () => {
  const dataDir = temporaryFolder();
  mkdirSync(databaseFile(dataDir));
  expect(() => start(dataDir)).toThrow('unable to open');
  expect(readdirSync(dataDir)).toHaveLength(1);
});

test('backs up only what has changed, also across a restart', () => {
  const { dataDir, store } = backedUp();
  expect([backUp(dataDir).made, backUp(dataDir).made]).toEqual([true, false]);
  store.db.close();
  backUp(dataDir);
  const reopened = start(dataDir).store;
  expect(backUp(dataDir).made).toBe(false);
  reopened.settings.change({ sound: false });
  expect(backUp(dataDir).made).toBe(true);
});

test('rotation keeps the latest, recent days and months, whatever the clock does', () => {
  const dataDir = temporaryFolder();
  const shelve = (time: number, label = 'stamp') => {
    writeFileSync(nextBackupPath(dataDir, label, time), '');
    rotate(dataDir);
  };
  const kept = () =>
    listBackups(dataDir).map(({ time }) => new Date(time).toISOString().slice(5, 13));
  shelve(Date.UTC(2025, 5, 1), BEFORE_RESTORE);
  for (let step = 400; step >= 0; step--) shelve(NOON - step * 6 * HOUR);
  expect(kept().join(' ')).toBe(
    '03-14T12 03-14T06 03-14T00 03-13T18 03-12T18 03-11T18 03-10T18 02-28T18 01-31T18 06-01T00',
  );
  shelve(0);
  expect(kept().slice(0, 2)).toEqual(['01-01T00', '03-14T12']);
});

test('a restore waits for the database to be free, and can itself be undone', () => {
  const { dataDir, store, backups } = backedUp();
  const restore = (backup: string) => {
    prepareRestore(dataDir, backup);
    return completeRestore(dataDir);
  };
  const present = () =>
    readDatabase(databaseFile(dataDir), (db) =>
      db.prepare('SELECT count(*) FROM sessions').pluck().get(),
    );
  expect(() => restore(backups[0])).toThrow('in use');
  add(store, 'd');
  store.db.close();
  const kept = restore(backups[0]);
  expect(present()).toBe(1);
  expect(findBackup(dataDir, listBackups(dataDir)[0].name)).toBe(kept);
  restore(kept ?? '');
  expect(present()).toBe(4);
});

test('a restore that a power cut interrupted is finished at the next start', () => {
  const { dataDir, store, backups, file } = backedUp();
  store.db.close();
  prepareRestore(dataDir, backups[0]);
  renameSync(file, join(dataDir, 'moved'));
  expect(idsIn(start(dataDir).store)).toBe('a');
});

test('refuses what is not a sound backup, and to back up over the database', () => {
  const { dataDir, store, backups, file } = backedUp();
  const foreign = join(dataDir, 'foreign.sqlite');
  new Sqlite(foreign).exec('CREATE TABLE other (x)').close();
  truncateSync(backups[0], 9000);
  for (const path of [foreign, backups[0]])
    expect(() => prepareRestore(dataDir, path)).toThrow('not a sound');
  expect(existsSync(`${file}.staged`)).toBe(false);
  expect(() => findBackup(dataDir, '../citizens-chess.sqlite')).toThrow('no backup');
  expect(() => saveBackup(dataDir, file)).toThrow('database itself');
  expect(idsIn(store)).toBe('a,b,c');
});

test('an audit names a session that does not replay', () => {
  const { store } = backedUp();
  store.db.exec("UPDATE histories SET events = 'x' || events WHERE session = 2");
  expect(audit(store)).toEqual({
    sessions: 3,
    faults: [{ id: 'b', cause: expect.stringContaining('event 0') }],
  });
});
