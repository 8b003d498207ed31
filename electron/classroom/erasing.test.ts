import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { deleteLesson } from '../../db/classroom/deleted-lessons';
import { addLesson } from '../../db/classroom/lessons';
import { keepMarks, keepNicknames, marksOf, nicknamesOf } from '../../db/classroom/marks';
import { openDatabase } from '../../db/database';
import { salvage } from '../../db/salvage';
import { databaseFile, storeOn } from '../../db/store';
import { temporaryFolder, temporaryStore } from '../../db/testing';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { planSchema } from '../../engine/classroom/lesson';
import { marksSchema } from '../../engine/classroom/marks';
import { nicknamesSchema } from '../../engine/classroom/nicknames';
import { teamSchema } from '../../engine/classroom/team';
import { makeTeamFile } from '../../engine/classroom/work-file';
import { newSession } from '../../engine/games/session';
import { headSchema } from '../../engine/records/head';
import { backUp, saveBackup } from '../storage/backups/backup';
import { beginErasing, finishErasing } from '../storage/backups/erase';
import { eraseInClassFolder } from '../storage/backups/erase-class-folder';
import { completeRestore, prepareRestore } from '../storage/backups/restore';
import { makeErasureFile } from '../storage/transfer/erasure-file';
import { exportToFile, exportToFolder } from '../storage/transfer/export';
import { importSessions } from '../storage/transfer/import';
import { heldKeys, ownKey } from '../storage/transfer/keys';
import { envelopeIn, seal, unseal } from '../storage/transfer/sealed-file';
import { allSessions, putSession } from '../storage/transfer/testing';
import { sessionFile } from '../storage/transfer/work';
import { markFolder } from './find-folder';
import { lessonFolder } from './folder';
import { FolderErasure } from './folder-erasure';
import { handOut } from './folder-lesson';
import { syncAt } from './testing';
import { formTeam } from './teamwork';

const MARKER = 'Robinmark';
const ROOT = join(import.meta.dirname, '../..');
const BASE = BUILT_IN['american-economic-life'];

/** Texts that the app or the teacher makes. Every other text in the schemas gets the marker. */
const NOT_TYPED = {
  marks: ['lesson', 'team', 'student'],
  nicknames: ['lesson', 'group'],
  team: ['id', 'lesson', 'group', 'code', 'students.*.id', 'setup.scenario.offers'],
  head: [
    'id',
    'group',
    'startedAt',
    'updatedAt',
    'branchedFrom',
    'twin',
    'tookBack',
    'edits',
    'study',
  ],
};

/** `value`, with the marker in every text of the schema, and whatever else it needs to be valid. */
function planted(schema, value, spared, path = []) {
  if (spared.includes(path.join('.'))) return value;
  const inner = (part, key, step = key) => planted(part, value?.[key], spared, [...path, step]);
  const [branch] = schema.anyOf ?? schema.oneOf ?? [];
  if (branch) return planted(branch, value, spared, path);
  if (schema.enum || 'const' in schema) return value ?? schema.const ?? schema.enum[0];
  if (schema.type === 'string') return `${MARKER} ${path.findLast((step) => step !== '*')}`;
  if (schema.type === 'array') return [inner(schema.items, 0, '*')];
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, part]) => [key, inner(part, key)]);
    return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
  }
  if (schema.type === 'object')
    return (
      value ?? {
        [schema.propertyNames?.enum?.[0] ?? 'q1']: inner(schema.additionalProperties, 'q1', '*'),
      }
    );
  return value ?? (schema.type === 'boolean' ? false : Math.max(1, schema.minimum ?? 1));
}

function plant(schema, value, spared) {
  const json = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return planted(json, value, spared);
}

function work(store, lesson, playing = true) {
  const formed = formTeam(store, lesson, ['x']);
  const blank = { ...formed, students: [{ id: formed.students[0].id }], begun: true };
  const team = teamSchema.parse(plant(teamSchema, blank, NOT_TYPED.team));
  store.teams.put(team.id, team);
  if (!playing) return team;
  const head = headSchema.parse(plant(headSchema, {}, NOT_TYPED.head));
  // A note is the teacher's, but may quote a student.
  const notes = `Well done, ${team.students[0].name}: ${team.students[0].answers.q1}`;
  const versions = ['a', 'b'].map((by) => ({ by, value: notes }));
  const edits = { seen: { a: 1, b: 1 }, versions };
  const study = [{ kind: 'comment', moment: '0-0+1', value: notes, edits }];
  const fields = { id: `${team.id}.life1`, setup: team.setup, group: lesson.group, notes, study };
  putSession(store, newSession({ ...head, ...fields }, 0));
  return team;
}

/** The teacher marks a team's first student, and keeps the group's nicknames. */
function mark({ store }, { id: team, lesson, group, students }) {
  const whose = { lesson, team, student: students[0].id };
  keepMarks(store, marksSchema.parse(plant(marksSchema, whose, NOT_TYPED.marks)));
  const list = plant(nicknamesSchema, { lesson, group }, NOT_TYPED.nicknames);
  keepNicknames(store, nicknamesSchema.parse(list));
}

function machine(folder, gathers, dataDir = temporaryFolder()) {
  const store = temporaryStore(dataDir);
  const erasure = new FolderErasure({
    dataDir,
    finish: async () => finishErasing(dataDir, store),
    sweep: (path, how) => eraseInClassFolder(dataDir, store, path, how),
  });
  const sync = syncAt(store, { folder, gathers }, { erasure });
  const round = async () => expect((await sync.round(true)).trouble).toBeNull();
  const erase = () => beginErasing(dataDir, store, '7b', folder.path);
  return { dataDir, store, round, erase };
}

function lessonFor({ store }, group = '7B') {
  const questions = [{ id: 'q1', when: 'after', text: 'Why?' }];
  const plan = { group, scenarios: [BASE], opponent: 'casual', seed: 1, byLot: false, questions };
  return addLesson(store, planSchema.parse(plan));
}

async function classroom() {
  const stick = temporaryFolder();
  const folder = await markFolder(stick);
  const [teacher, ...kiosks] = [true, false, false].map((gathers) => machine(folder, gathers));
  const lesson = lessonFor(teacher);
  await handOut(teacher.store, stick, lesson);
  teacher.store.settings.changeStation({ handedOut: lesson.id });
  for (const kiosk of kiosks) await kiosk.round();
  return { stick, folder, teacher, kiosks, lesson };
}

/** The files whose bytes hold the marker, also once the key of one of these machines has opened them. */
function holding(machines, ...folders) {
  const keys = [machines].flat().flatMap(({ store }) => heldKeys(store));
  // Another process reads them, since closing a database's file here would drop SQLite's locks.
  const copy = temporaryFolder();
  const script = `for (const [i, from] of process.argv.slice(2).entries())
    fs.promises.cp(from, path.join(process.argv[1], String(i)), { recursive: true })`;
  expect(spawnSync(process.execPath, ['-e', script, copy, ...folders]).status).toBe(0);
  return readdirSync(copy, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => {
      const text = readFileSync(path, 'latin1');
      const envelope =
        /^{\s+"format": "citizens-chess-sealed"[^]*}\n$/.test(text) && envelopeIn(JSON.parse(text));
      const opened = envelope ? unseal(keys, envelope).text : text;
      return opened.toLowerCase().includes(MARKER.toLowerCase());
    })
    .map((path) => path.slice(copy.length + 1));
}

/** The copies that crashes, repairs and people leave behind. */
function scatter({ dataDir, store }, stick, lesson) {
  const { path } = backUp(dataDir);
  const bytes = readFileSync(path);
  const put = (content, ...parts) => {
    mkdirSync(join(...parts.slice(0, -1)), { recursive: true });
    writeFileSync(join(...parts), content);
  };
  put(bytes.subarray(0, -5000), dataDir, 'backups', `${basename(path)}.part`);
  put(bytes, dataDir, 'citizens-chess.sqlite.staged.part');
  put(bytes, dataDir, 'backups', 'Copy of Monday');
  put(
    Buffer.from(bytes).fill(7, 4096, 8192),
    dataDir,
    'damaged-2026-03-14-abcdef',
    'citizens-chess.sqlite',
  );
  put(`Could not store ${MARKER}`, dataDir, 'logs', 'app.log');

  const subfolder = lessonFolder(stick, lesson.id);
  const sealed = readFileSync(join(subfolder, readdirSync(subfolder)[0]));
  const plain = sessionFile(store, allSessions(store)[0]);
  put(sealed, subfolder, 'NAME (1).json');
  put(sealed, stick, 'work - Copy', 'mine.txt');
  put(plain, stick, 'saved.json');
  put(plain.slice(0, -20), subfolder, 'x.json.chess-0123abcd.part');
}

test('nothing that a student typed outlasts erasing, in whatever order machines meet the folder', async () => {
  const order = fc.array(fc.constantFrom(0, 1, 2), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(order, order, fc.boolean(), async (before, after, deleted) => {
    const { stick, teacher, kiosks, lesson } = await classroom();
    const all = [teacher, ...kiosks];
    const everywhere = [stick, ...all.map(({ dataDir }) => dataDir)];
    const first = work(kiosks[0].store, lesson);
    for (const each of [kiosks[0], teacher]) await each.round();
    mark(teacher, first);
    for (const each of [teacher, kiosks[0]]) await each.round();
    expect(nicknamesOf(kiosks[0].store, '7B').names).toEqual([`${MARKER} names`]);
    exportToFolder(teacher.store, { filter: {}, format: 'json', path: join(stick, 'export') });
    for (const each of [kiosks[0], teacher]) scatter(each, stick, lesson);
    // A "what if", a saved policy, and a session in the bin.
    const [life] = allSessions(teacher.store);
    const branch = { ...life, id: 'branch', group: '', branchedFrom: { id: life.id, at: 0 } };
    putSession(teacher.store, branch);
    teacher.store.bin.add('branch', 0);
    teacher.store.scenarios.put('policy', first.setup.scenario);

    if (deleted) deleteLesson(teacher.store, lesson.id);
    work(kiosks[1].store, lesson, false);
    for (const index of before) await all[index].round();
    expect(holding(all, ...everywhere).length).toBeGreaterThan(15);
    teacher.erase();
    const late = work(kiosks[1].store, lesson);
    for (const index of [...after, 0, 1, 2, 0]) await all[index].round();

    expect(holding(all, ...everywhere)).toEqual([]);
    for (const { dataDir, store } of all) expect(finishErasing(dataDir, store)).toEqual([]);
    expect(teacher.store.sessions.find(life.id).notes).toBe('Well done, …: …');
    expect(teacher.store.sessions.find(`${late.id}.life1`) === null).toBe(deleted);
    expect(teacher.store.history.count()).toBe(deleted ? 1 : 2);

    const next = lessonFor(teacher);
    await handOut(teacher.store, stick, next);
    await kiosks[0].round();
    const spared = work(kiosks[0].store, next);
    for (const each of [kiosks[0], teacher]) await each.round();
    expect(teacher.store.teams.find(spared.id)).toEqual(spared);
  });
  await fc.assert(property, { seed: 22, numRuns: 3, endOnFailure: true });
});

test('no export, kiosk’s database or backup brings names back, and one on the stick is named', async () => {
  const { stick, teacher, kiosks, lesson } = await classroom();
  const other = lessonFor(teacher, '8A');
  const spared = formTeam(teacher.store, other, ['Dulcinea']);
  const marked = work(kiosks[0].store, lesson);
  for (const each of [kiosks[0], teacher]) await each.round();
  mark(teacher, marked);
  // A file in the folder that files another group's team under this one is not believed.
  const stray = makeTeamFile({ team: { ...spared, lesson: lesson.id, group: '7B' } });
  writeFileSync(join(lessonFolder(stick, lesson.id), 'stray.json'), stray);
  work(kiosks[1].store, lesson);
  const [backup, database, archive] = ['a.sqlite', 'b.sqlite', 'c.zip'].map((it) =>
    join(stick, it),
  );
  saveBackup(teacher.dataDir, backup);
  saveBackup(kiosks[1].dataDir, database);
  await exportToFile(kiosks[0].store, { filter: {}, format: 'json', path: archive });

  teacher.erase();
  finishErasing(teacher.dataDir, teacher.store);
  const how = { asTeacher: true, whole: true, clean: new Map() };
  const { remaining } = await eraseInClassFolder(teacher.dataDir, teacher.store, stick, how);
  expect(remaining.sort()).toEqual([backup, database, archive]);
  expect(await importSessions(teacher.store, remaining)).toMatchObject({ added: 1, failed: 0 });
  expect(holding(teacher, teacher.dataDir)).toEqual([]);

  teacher.store.db.close();
  prepareRestore(teacher.dataDir, backup);
  completeRestore(teacher.dataDir);
  const store = temporaryStore(teacher.dataDir);
  expect(holding({ store }, teacher.dataDir)).toEqual([]);
  expect(store.teams.find(spared.id)).toEqual(spared);
});

test('marks outlast gathering, export, backup and salvage, and reach no kiosk', async () => {
  const { stick, teacher, kiosks, lesson } = await classroom();
  const team = work(kiosks[0].store, lesson);
  for (const each of [kiosks[0], teacher]) await each.round();
  mark(teacher, team);
  const marks = marksOf(teacher.store, lesson.id);
  expect(marks).toHaveLength(1);
  kiosks[0].store.teams.put(team.id, { ...team, finished: true });
  for (const each of [...kiosks, teacher, ...kiosks]) await each.round();
  expect(teacher.store.teams.find(team.id).finished).toBe(true);
  expect(marksOf(teacher.store, lesson.id)).toEqual(marks);

  const [archive, backup] = ['a.zip', 'b.sqlite'].map((name) => join(temporaryFolder(), name));
  await exportToFile(teacher.store, { filter: { group: '7b' }, format: 'json', path: archive });
  saveBackup(teacher.dataDir, backup);
  for (const file of [archive, backup]) {
    const second = temporaryStore();
    for (const { id, secret } of heldKeys(teacher.store)) second.keys.put(id, secret);
    expect(await importSessions(second, [file])).toMatchObject({ failed: 0 });
    expect(marksOf(second, lesson.id)).toEqual(marks);
    expect(nicknamesOf(second, '7B')).toEqual(nicknamesOf(teacher.store, '7B'));
    const later = { ...marks[0], comment: 'On second thoughts', at: marks[0].at + 1 };
    keepMarks(second, later);
    await importSessions(second, [file]);
    expect(marksOf(second, lesson.id)).toEqual([later]);
    expect(await importSessions(kiosks[0].store, [file, stick])).toMatchObject({ added: 0 });
  }
  for (const { store } of kiosks) expect(store.marks.all()).toEqual([]);

  teacher.store.db.close();
  const repaired = storeOn(openDatabase(':memory:'));
  salvage([databaseFile(teacher.dataDir)], repaired);
  expect(marksOf(repaired, lesson.id)).toEqual(marks);
  expect(nicknamesOf(repaired, '7B').names).toHaveLength(1);
});

test('kept nicknames reach only the group’s kiosks, sealed, and go when the list is emptied', async () => {
  const { stick, teacher, kiosks, lesson } = await classroom();
  const [used, stranger] = kiosks;
  formTeam(used.store, lesson, ['Robin']);
  const trial = formTeam(stranger.store, lesson, ['Trial']);
  for (const each of [...kiosks, teacher]) await each.round();
  teacher.store.teams.put(trial.id, { ...trial, leftOut: true });
  const list = { lesson: lesson.id, group: '7B', names: [MARKER] };
  keepNicknames(teacher.store, list);
  const next = lessonFor(teacher);
  await handOut(teacher.store, stick, next);
  teacher.store.settings.changeStation({ handedOut: next.id });
  for (const each of [teacher, ...kiosks]) await each.round();
  expect(kiosks.map(({ store }) => nicknamesOf(store, '7b')?.names)).toEqual([[MARKER], undefined]);
  const [name] = readdirSync(join(stick, 'nicknames'));
  expect(readFileSync(join(stick, 'nicknames', name), 'utf8')).not.toContain(MARKER);

  // One that the teacher did not sign is not believed, and is put right.
  const forged = seal(ownKey(stranger.store), ownKey(used.store).id, next.id, '["Rude"]');
  writeFileSync(join(stick, 'nicknames', name), forged);
  await used.round();
  expect(nicknamesOf(used.store, '7B')).toBeUndefined();
  for (const each of [teacher, used]) await each.round();
  expect(nicknamesOf(used.store, '7B').names).toEqual([MARKER]);

  keepNicknames(teacher.store, { ...list, names: [] });
  for (const each of [teacher, used]) await each.round();
  expect(readdirSync(join(stick, 'nicknames'))).toEqual([]);
  expect(nicknamesOf(used.store, '7B')).toBeUndefined();
});

test('only an erasure that the teacher signed is heeded, from the folder or by hand', async () => {
  const { stick, teacher, kiosks, lesson } = await classroom();
  const teams = kiosks.map(({ store }) => work(store, lesson));
  for (const each of [...kiosks, teacher]) await each.round();
  kiosks[0].erase();
  const [{ content: erasure }] = kiosks[0].store.erasures.all();
  const file = join(stick, 'erased', 'mine.json');
  mkdirSync(join(file, '..'));
  writeFileSync(file, makeErasureFile(ownKey(kiosks[0].store), erasure));
  for (const each of [...kiosks, teacher]) await each.round();
  expect(await importSessions(kiosks[1].store, [file])).toMatchObject({ failed: 1 });
  expect(kiosks[1].store.teams.find(teams[1].id)).toEqual(teams[1]);
  expect(teams.map(({ id }) => teacher.store.teams.find(id))).toEqual(teams);

  writeFileSync(file, makeErasureFile(ownKey(teacher.store), erasure));
  expect(await importSessions(kiosks[1].store, [file])).toMatchObject({ added: 1 });
  finishErasing(kiosks[1].dataDir, kiosks[1].store);
  expect(holding(teacher, kiosks[1].dataDir)).toEqual([]);
});

test('what 0.2.0 listed as erased is erased to the end', async () => {
  const { teacher, lesson } = await classroom();
  const team = work(teacher.store, lesson);
  backUp(teacher.dataDir);
  teacher.store.db.prepare('INSERT INTO erased VALUES (?)').run(team.id);
  expect(finishErasing(teacher.dataDir, teacher.store)).toEqual([]);
  expect(holding(teacher, teacher.dataDir)).toEqual([]);
});

/** Runs the real command, and kills it just before its `KILL_AT`th change to a file. */
async function killableErase() {
  mkdirSync(join(ROOT, 'out'), { recursive: true });
  const outDir = mkdtempSync(join(ROOT, 'out', 'erase-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const [entry, killer] = ['entry.mjs', 'killer.cjs'].map((name) => join(outDir, name));
  writeFileSync(
    entry,
    `import { program } from 'commander';
     import { eraseCommand } from '../../electron/commands/erase';
     program.option('--json').option('--data-dir <dir>').addCommand(eraseCommand);
     await program.parseAsync(process.argv.slice(2), { from: 'user' });`,
  );
  writeFileSync(
    killer,
    `const fs = require('node:fs');
     let left = Number(process.env.KILL_AT);
     for (const name of ['renameSync', 'rmSync', 'writeFileSync', 'fsyncSync']) {
       const real = fs[name];
       fs[name] = (...args) => (--left === 0 && process.kill(process.pid, 'SIGKILL'), real(...args));
     }`,
  );
  // Not at the top, since Wine has no bundler and runs the other tests.
  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: entry,
      outDir: join(outDir, 'built'),
      target: 'node24',
      rolldownOptions: { output: { entryFileNames: 'erase.mjs' } },
    },
  });
  return (dataDir, args, killAt = 0) =>
    spawnSync(
      process.execPath,
      [
        '-r',
        killer,
        join(outDir, 'built', 'erase.mjs'),
        '--json',
        '--data-dir',
        dataDir,
        'erase',
        ...args,
      ],
      { encoding: 'utf8', env: { ...process.env, KILL_AT: `${killAt}` } },
    );
}

test.skipIf(process.platform === 'win32')(
  'erasing that is killed at any moment finishes by itself, and the command tells the truth',
  async () => {
    const run = await killableErase();
    const { stick, folder, teacher, kiosks, lesson } = await classroom();
    work(kiosks[0].store, lesson);
    for (const each of [kiosks[0], teacher]) await each.round();
    scatter(teacher, stick, lesson);
    teacher.store.db.close();
    const kept = temporaryFolder();
    cpSync(stick, kept, { recursive: true });
    function afresh() {
      const dataDir = temporaryFolder();
      cpSync(teacher.dataDir, dataDir, { recursive: true });
      rmSync(stick, { recursive: true });
      cpSync(kept, stick, { recursive: true });
      return dataDir;
    }

    // The first two changes come before the erasure is stored.
    for (const killAt of fc.sample(fc.integer({ min: 3, max: 45 }), {
      seed: 22,
      numRuns: 5,
      unbiased: true,
    })) {
      const dataDir = afresh();
      expect(run(dataDir, ['--group', '7B'], killAt).stdout).toBe('');
      const restarted = machine(folder, true, dataDir);
      await restarted.round();
      expect([killAt, holding(restarted, dataDir, stick)]).toEqual([killAt, []]);
      expect(restarted.store.history.count()).toBe(1);
    }

    const dataDir = afresh();
    expect(run(dataDir, ['--group', '7C'])).toMatchObject({ status: 1, stdout: '' });
    const pocket = join(temporaryFolder(), 'a', 'b');
    mkdirSync(join(pocket, '..'));
    renameSync(stick, pocket);
    const away = run(dataDir, ['--group', '7B']);
    expect([away.status, JSON.parse(away.stdout)]).toEqual([1, { erased: 1, remaining: [stick] }]);
    const done = run(dataDir, ['--group', '7B', '--folder', pocket]);
    expect([done.status, JSON.parse(done.stdout)]).toEqual([0, { erased: 1, remaining: [] }]);
    expect(holding({ store: temporaryStore(dataDir) }, dataDir, pocket)).toEqual([]);
  },
);
