import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { changesSince, isChanges, wholeImage } from '../../../db/changes';
import { tablesOf, upgradedCopy } from '../../../db/database';
import { countSessions } from '../../../db/file';
import { databaseFile } from '../../../db/store';
import { temporaryFolder, temporaryStore } from '../../../db/testing';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../engine/citizens/scenarios';
import { sessionsInDatabase } from '../transfer/database-source';
import { allSessions, caseSession, putSession } from '../transfer/testing';
import { backUp, backUpAtStart, saveBackup } from './backup';
import { asWhole, backupPath, listBackups } from './backup-files';
import { beginErasing, finishErasing } from './erase';
import { openStoreSafely } from './recovery';
import { completeRestore, prepareRestore } from './restore';

const NOON = Date.UTC(2026, 2, 14, 12);
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** The app would back up a database as small as these whole. */
const ANY_SHARE = 2;

const SESSION = caseSession('citizens-american-life-in-full');
const add = (store, id) => putSession(store, { ...SESSION, id });
const idsIn = (store) =>
  allSessions(store)
    .map(({ id }) => id)
    .sort()
    .join('');
const rowsIn = (db) =>
  tablesOf(db).map((table) => [table, db.prepare(`SELECT * FROM ${table} ORDER BY rowid`).all()]);
const flip = (path) => writeFileSync(path, readFileSync(path).fill(0x55, 4096, 8192));

/** Session a in yesterday's backup, b in today's whole one, and c and d in its changes. */
function museum() {
  const dataDir = temporaryFolder();
  const store = temporaryStore(dataDir);
  const backUpAt = (time) => backUp(dataDir, time, ANY_SHARE).path;
  store.scenarios.put('old', BUILT_IN[DEFAULT_SCENARIO]);
  store.scenarios.put('kept', BUILT_IN[DEFAULT_SCENARIO]);
  const [, base, earlier, latest] = [-DAY, 0, HOUR, 2 * HOUR].map((after, index) => {
    add(store, 'abcd'[index]);
    if (index === 2) store.scenarios.remove('old');
    return backUpAt(NOON + after);
  });
  return { dataDir, store, backUpAt, base, earlier, latest };
}

function afterLosingTheDatabase({ dataDir, store }) {
  store.db.close();
  rmSync(databaseFile(dataDir));
  const opened = openStoreSafely(dataDir);
  onTestFinished(() => void opened.store.db.close());
  return opened;
}

test('changes restore every row as it was, however the live file is laid out', () => {
  const { dataDir, store, backUpAt } = museum();
  store.bin.add('d', NOON);
  store.bin.add('b', NOON);
  add(store, 'e');
  store.sessions.annotate('a', { notes: "It's \0 שלום", starred: true });
  store.settings.change({ sound: false });
  store.pin.set('1357');
  store.visits.put({ day: '2026-03-14', seconds: 0.1, place: 'menu', language: 'en' }, null);
  store.db.exec('VACUUM');
  const [path, rows] = [backUpAt(NOON + 3 * HOUR), rowsIn(store.db)];
  expect([isChanges(path), countSessions(path)]).toEqual([true, 3]);
  expect([...sessionsInDatabase(path)].map(({ id }) => id).sort()).toEqual(['a', 'c', 'e']);
  add(store, 'f');
  store.db.close();
  prepareRestore(dataDir, path);
  completeRestore(dataDir);
  expect(rowsIn(temporaryStore(dataDir).db)).toEqual(rows);
  expect(isChanges(backUpAt(NOON + 4 * HOUR))).toBe(false);
});

test('changes made by an earlier version are laid over their base before the upgrade', () => {
  const folder = temporaryFolder();
  const [base, live, path] = ['a.sqlite', 'b.sqlite', 'c.changes'].map((it) => join(folder, it));
  const released = join(import.meta.dirname, '../../../db/releases/0.2.0/database.sqlite');
  for (const copy of [base, live]) cpSync(released, copy);
  writeFileSync(path, changesSince(base, live, 1e7));
  expect(countSessions(released)).toBe(
    upgradedCopy(wholeImage(path)).prepare('SELECT count(*) FROM sessions').pluck().get(),
  );
  expect(() => changesSince(base, temporaryStore().db.name, 1e7)).toThrow('another version');
});

test.each([
  ['on another day', ({ backUpAt }) => backUpAt(NOON + DAY)],
  ['when much has changed', ({ dataDir }) => backUp(dataDir, NOON + 3 * HOUR).path],
  ['after damaged changes', ({ backUpAt, latest }) => (flip(latest), backUpAt(NOON))],
  ['when the base is damaged', ({ backUpAt, base }) => (flip(base), backUpAt(NOON))],
  ['when the base is gone', ({ backUpAt, base }) => (rmSync(base), backUpAt(NOON))],
  ['if asked for', ({ dataDir, backUpAt }) => (backUpAt(NOON), backUp(dataDir, NOON, 0).path)],
])('a backup is whole %s', (_name, next) => {
  const place = museum();
  add(place.store, 'e');
  const path = next(place);
  expect([isChanges(path), countSessions(path)]).toEqual([false, 5]);
});

test('a start replaces a base that has gone bad, though nothing has changed', () => {
  const { dataDir, base } = museum();
  flip(base);
  backUpAtStart(dataDir, NOON);
  expect(listBackups(dataDir)[0]).toMatchObject({ serial: 5, since: undefined });
});

test.each([
  ['nothing else', () => {}, 'abcd', 2 * HOUR],
  ['the earlier changes', ({ earlier }) => rmSync(earlier), 'abcd', 2 * HOUR],
  ['the latest changes', ({ latest }) => rmSync(latest), 'abc', HOUR],
  ['a page of the latest changes', ({ latest }) => flip(latest), 'abcd', HOUR],
  ['a page of the base', ({ base }) => flip(base), 'abcd', -DAY],
  ['the base', ({ base }) => rmSync(base), 'acd', -DAY],
])('losing the database and %s loses only what they alone held', (_name, harm, ids, after) => {
  const place = museum();
  harm(place);
  const { store, recovery } = afterLosingTheDatabase(place);
  expect(idsIn(store)).toBe(ids);
  expect(store.scenarios.all().map(({ id }) => id)).toEqual(['kept']);
  expect(recovery.restoredFrom).toBe(NOON + after);
  expect(recovery.unread).toContain('latest');
});

test('changes that are damaged or without their base are neither listed as good nor restored', () => {
  const { dataDir, base, earlier, latest } = museum();
  const alone = join(temporaryFolder(), basename(latest));
  cpSync(latest, alone);
  flip(earlier);
  expect(() => countSessions(earlier)).toThrow('checksum');
  expect(() => countSessions(alone)).toThrow(basename(base));
  for (const path of [earlier, alone])
    expect(() => prepareRestore(dataDir, path)).toThrow('not a backup');
});

test('whatever the clock does, every backup that rotation keeps can be restored', () => {
  const { dataDir, store, backUpAt, base } = museum();
  for (const day of [1, 400, -400, 2, 3, 4, 5, 6, 7]) {
    for (const hour of [0, 1, 2, 3]) {
      store.visits.put({ day: '2026-03-14', seconds: hour, place: 'menu', language: 'en' }, null);
      backUpAt(NOON + day * DAY + hour * HOUR);
    }
    for (const each of listBackups(dataDir)) wholeImage(backupPath(dataDir, each));
  }
  expect(existsSync(base)).toBe(false);
  expect(listBackups(dataDir).length).toBeLessThan(20);
});

test.each([
  ['sound', () => {}, 4],
  ['damaged', ({ named }) => flip(named), 4],
  ['renamed', ({ named }) => cpSync(named, `${named} (1)`), 4],
  ['half-written', ({ named }) => cpSync(named, `${named}.chess-0123abcd.part`), 4],
  ['made whole before a kill', ({ dataDir, named }) => saveBackup(dataDir, asWhole(named)), 4],
  ['without their base', ({ base }) => rmSync(base), 1],
])('erased names leave changes that are %s', (_name, harm, sessions) => {
  const place = museum();
  const { dataDir, store, backUpAt } = place;
  const players = { white: { name: 'Adalovelace' }, black: { name: '' } };
  store.sessions.annotate('a', { group: '7B', players });
  const named = backUpAt(NOON + 3 * HOUR);
  expect(readFileSync(named).includes('lovelace')).toBe(true);
  harm({ ...place, named });
  beginErasing(dataDir, store, '7B', null);
  expect(finishErasing(dataDir, store)).toEqual([]);
  const holding = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter(
    (each) => each.isFile() && readFileSync(join(each.parentPath, each.name)).includes('lovelace'),
  );
  expect(holding).toEqual([]);
  expect(afterLosingTheDatabase(place).recovery.sessions).toBe(sessions);
});
