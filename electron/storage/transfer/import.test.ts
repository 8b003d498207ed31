import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { temporaryFolder, temporaryStore } from '../../../db/testing';
import type { Session } from '../../../engine/games/session';
import { makeSessionFile } from '../../../engine/records/session-file';
import { settleAsync } from '../../base/failure';
import { newStopFlag, raise } from '../../base/progress';
import { FAILURES_LISTED, importSessions } from './import';
import { allSessions, CASES, caseSession, validCases } from './testing';

function fileOf(session: Session): string {
  const path = join(temporaryFolder(), 'session.json');
  writeFileSync(path, makeSessionFile(session));
  return path;
}

const played = (moves: string, fields: Partial<Session> = {}) =>
  caseSession('citizens-start', {
    events: moves.split(' ').map((move) => ({ type: 'move', move })),
    ...fields,
  });

const movesOf = ({ events }: Session) =>
  events.map((event) => 'move' in event && event.move).join(' ');

function orders<Item>(items: Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

test('keeps the same histories in any order, and a second pour changes nothing', async () => {
  const longest = ['e1d1 e7e5', 'e1e2 e7e5 e2e3', 'e1e2 d7d5'];
  const files = [...longest, 'e1e2 e7e5'].map((moves) => fileOf(played(moves)));
  const store = temporaryStore();
  for (const order of orders(files)) {
    store.db.exec('DELETE FROM sessions; DELETE FROM forebears');
    await importSessions(store, order);
    const kept = allSessions(store);
    expect(kept.map(movesOf).sort()).toEqual(longest.toSorted());
    expect(await importSessions(store, files)).toMatchObject({ added: 0, skipped: 4 });
    expect(allSessions(store)).toEqual(kept);
  }
});

test('a fork keeps its id as it grows, and is known again after a trip to another machine', async () => {
  const [here, there] = [temporaryStore(), temporaryStore()];
  const [trunk, fork, grown] = ['e1e2', 'e1d1', 'e1d1 e7e5'].map((moves) => fileOf(played(moves)));
  expect(await importSessions(here, [trunk, fork, grown])).toMatchObject({
    added: 3,
    forked: 1,
    replaced: 1,
  });
  await importSessions(there, [trunk, grown]);
  expect(allSessions(there)).toEqual(allSessions(here));

  const reversed = temporaryStore();
  await importSessions(reversed, [grown, trunk]);
  expect(await importSessions(here, allSessions(reversed).map(fileOf))).toMatchObject({
    skipped: 2,
  });
});

test('another set-up under the same id is kept beside it', async () => {
  const files = ['citizens-start', 'bartleby-start'].map((name) =>
    fileOf(caseSession(name, { id: 'x' })),
  );
  expect(await importSessions(temporaryStore(), [...files, ...files])).toMatchObject({
    added: 2,
    forked: 1,
    skipped: 2,
  });
});

test('a continuation keeps both notes, and the star', async () => {
  const store = temporaryStore();
  await importSessions(store, [fileOf(played('e1e2'))]);
  store.sessions.annotate('citizens-start', { notes: 'Mine', starred: true });
  await importSessions(store, [fileOf(played('e1e2 e7e5', { notes: 'Theirs', seconds: 9 }))]);
  expect(allSessions(store)).toMatchObject([
    { notes: 'Mine\n\n—\n\nTheirs', starred: true, seconds: 9, events: { length: 2 } },
  ]);
});

test('a bare file has the same id however it is spelled', async () => {
  const store = temporaryStore();
  const original = join(CASES, 'bartleby-strike.json');
  const respelled = join(temporaryFolder(), 'copy.json');
  const reversed = JSON.parse(readFileSync(original, 'utf8'), (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  writeFileSync(respelled, `\uFEFF${JSON.stringify(reversed)}`, 'utf16le');
  expect(await importSessions(store, [original, respelled])).toMatchObject({
    added: 1,
    skipped: 1,
  });
});

test('reads folders and archives, names each bad file, and passes over what systems leave', async () => {
  const stick = temporaryFolder();
  const bytes = (name: string) => readFileSync(join(CASES, `${name}.json`));
  const archive = Buffer.from(
    zipSync({
      'a/good.json': bytes('citizens-start'),
      '../../escaping.json': [bytes('bartleby-start'), { level: 0 }],
      'flipped.json': [bytes('citizens-coin-heads'), { level: 0 }],
      'illegal.json': bytes('invalid-xin-passes'),
      '__MACOSX/a/._good.json': Buffer.from('junk'),
      'read me.txt': Buffer.from('junk'),
    }),
  );
  archive.write('tails', archive.indexOf('"heads"') + 1);
  mkdirSync(join(stick, 'kiosk'));
  writeFileSync(join(stick, 'kiosk', 'ALL.ZIP'), archive);
  writeFileSync(join(stick, 'cut.zip'), archive.subarray(0, 500));
  writeFileSync(join(stick, 'cut.json'), bytes('citizens-start').subarray(0, 200));
  writeFileSync(join(stick, '._cut.json'), 'junk');

  const report = await importSessions(temporaryStore(), [
    stick,
    join(stick, 'gone.json'),
    temporaryFolder(),
  ]);
  expect(report).toMatchObject({ added: 2, failed: 6 });
  expect(report.failures.map(({ file, cause }) => `${file} ${cause}`)).toEqual(
    [
      /cut\.json .*truncated/,
      /cut\.zip .*truncated/,
      /flipped\.json .*checksum/,
      /illegal\.json event 0/,
      /gone\.json .*no such file/,
      /no session files/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('counts every failure but lists only the first', async () => {
  const report = await importSessions(
    temporaryStore(),
    Array(150).fill(join(CASES, 'invalid-xin-passes.json')),
  );
  expect(report).toMatchObject({ failed: 150, failures: { length: FAILURES_LISTED } });
});

test('a full disk stops an import, and repeating it finishes the job', async () => {
  const store = temporaryStore();
  const files = validCases().map((name) => join(CASES, `${name}.json`));
  store.db.pragma('max_page_count = 1');
  expect(await settleAsync(() => importSessions(store, files))).toMatchObject({
    failure: { code: 'disk-full' },
  });
  store.db.pragma('max_page_count = 100000');
  expect(await importSessions(store, files)).toEqual(await importSessions(temporaryStore(), files));
});

test.each(['a ZIP', 'loose files'])(
  'a stopped import of %s has stored all that it counts, and the next adds the rest',
  async (kind) => {
    const sessions = Array.from({ length: 80 }, (_, id) => played('e1e2', { id: `s${id}` }));
    const files = sessions.map((each) => [`${each.id}.json`, Buffer.from(makeSessionFile(each))]);
    const folder = temporaryFolder();
    const written = kind === 'a ZIP' ? [['all.zip', zipSync(Object.fromEntries(files))]] : files;
    for (const [name, bytes] of written) writeFileSync(join(folder, name), bytes);

    const [store, stop] = [temporaryStore(), newStopFlag()];
    const onProgress = ({ done }) => done === 70 && raise(stop);
    const report = await importSessions(store, [folder], { stop, onProgress });
    expect(report).toMatchObject({ added: 70, failed: 0, stopped: true });
    expect(allSessions(store)).toHaveLength(70);
    const rest = await importSessions(store, [folder]);
    expect(rest).toMatchObject({ added: 10, skipped: 70, stopped: false });
  },
);

test('a stick that is pulled before its unsealed work is read again is named', async () => {
  const stick = temporaryFolder();
  const subfolder = join(stick, 'work', '0123456789ab');
  mkdirSync(subfolder, { recursive: true });
  writeFileSync(join(subfolder, 'team.json'), makeSessionFile(played('e1e2')));
  const paths = [stick, fileOf(played('e1d1', { id: 'other' }))];
  const onProgress = () => rmSync(stick, { recursive: true, force: true });
  expect(await importSessions(temporaryStore(), paths, { onProgress })).toMatchObject({
    added: 1,
    failures: [{ file: stick }],
  });
});
