import { copyFileSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carryOutErasures, newErasure } from '../../db/classroom/erase';
import { addLesson, latestLesson, teamsOf } from '../../db/classroom/lessons';
import { databaseFile } from '../../db/store';
import { temporaryFolder, temporaryStore } from '../../db/testing';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { makeLessonFile, parseLessonFile } from '../../engine/classroom/files';
import { edited, joinTeams } from '../../engine/classroom/join';
import { planSchema } from '../../engine/classroom/lesson';
import { repeatedNames } from '../../engine/classroom/team';
import { newSession } from '../../engine/games/session';
import { exportToFile, exportToFolder } from '../storage/transfer/export';
import { importSessions } from '../storage/transfer/import';
import { putSession } from '../storage/transfer/testing';
import { markFolder } from './find-folder';
import { handOut } from './folder-lesson';
import { syncAt } from './testing';
import { beginWork, saveChoice, finishWork, formTeam, saveAnswer } from './teamwork';

const RELEASED = join(import.meta.dirname, '../../db/releases/0.1.0');
const plan = (fields = {}) =>
  planSchema.parse({
    group: '7B',
    scenarios: [BUILT_IN['american-economic-life']],
    opponent: 'casual',
    seed: 1,
    byLot: false,
    questions: [{ id: 'q1', when: 'after', text: 'Why?' }],
    ...fields,
  });

function predicted(store, lesson, names) {
  const formed = formTeam(store, lesson, names);
  return formed.students.reduce(
    (team, { id }) => saveAnswer(store, lesson, team, { student: id, prediction: 30 }),
    formed,
  );
}

function playing(store, lesson, names) {
  const team = predicted(store, lesson, names);
  const session = newSession(beginWork(store, lesson, team), 0);
  putSession(store, session);
  const saying = { student: team.students[0].id, question: 'q1', text: 'Zugzwang' };
  return { session, team: saveAnswer(store, lesson, store.teams.find(team.id), saying) };
}

function exported(store) {
  const path = temporaryFolder();
  exportToFolder(store, { filter: {}, format: 'json', path });
  return readdirSync(path).map((name) => JSON.parse(readFileSync(join(path, name), 'utf8')));
}

test('copies of a team join alike in any order, and the latest edit of each field stands', () => {
  const store = temporaryStore();
  const root = formTeam(store, addLesson(store, plan()), ['Ada', 'Bo']);
  const edit = fc.tuple(fc.nat(1), fc.constantFrom('', 'Luck', 'Luck, mostly', 'Coin'), fc.nat(2));
  let now = 0;
  function apply(team, [who, q1, prediction]) {
    const student = { ...team.students[who], prediction, answers: { q1 } };
    return edited(team, { students: team.students.with(who, student) }, ++now);
  }
  const history = fc.array(edit, { maxLength: 3 });
  fc.assert(
    fc.property(history, history, history, (...histories) => {
      const [a, b, c] = histories.map((edits) => edits.reduce(apply, root));
      const all = joinTeams(joinTeams(a, b), c);
      expect(joinTeams(b, joinTeams(c, a))).toEqual(all);
      expect(joinTeams(all, b)).toEqual(all);
      const later = histories[1].reduce(apply, a);
      expect(joinTeams(a, later)).toEqual(later);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [10, 90],
  [90, 10],
])('of predictions and taxes %i and %i, the later stands, or the one begun with', (...values) => {
  const store = temporaryStore();
  const root = formTeam(store, addLesson(store, plan()), ['Ada']);
  const [early, late] = values.map((value, now) =>
    edited(root, { tax: value, students: [{ ...root.students[0], prediction: value }] }, now),
  );
  const both = (a, b) =>
    [joinTeams(a, b), joinTeams(b, a)].flatMap(({ tax, students }) => [
      tax,
      students[0].prediction,
    ]);
  expect(both(early, late)).toEqual(Array(4).fill(values[1]));
  expect(both({ ...early, begun: true }, late)).toEqual(Array(4).fill(values[0]));
  const elsewhere = { ...root, group: `${values[1]}` };
  expect(joinTeams({ ...root, group: `${values[0]}` }, elsewhere).group).toBe(`${values[0]}`);
});

test('a lesson run again is the latest, and is not pooled with the last', () => {
  const store = temporaryStore();
  const first = addLesson(store, plan());
  playing(store, first, ['Ada']);
  const second = addLesson(store, first);
  playing(store, second, ['Ada', 'Bo']);
  expect(latestLesson(store, '7B')).toEqual(second);
  const sizes = (lesson) => teamsOf(store, lesson).map(({ team }) => team.students.length);
  expect([sizes(first), sizes(second)]).toEqual([[1], [2]]);
});

test('every lesson and its work are written as version 3', () => {
  const store = temporaryStore();
  const lessons = [plan(), plan(), plan({ group: '8', kind: 'budget' })].map((each) =>
    addLesson(store, each),
  );
  for (const lesson of lessons) {
    const file = makeLessonFile(lesson);
    expect(JSON.parse(file).version).toBe(3);
    expect(parseLessonFile(file)).toMatchObject(lesson);
  }
  playing(store, lessons[0], ['Ada']);
  formTeam(store, lessons[2], ['Bo']);
  expect(exported(store)).toMatchObject([{ version: 3 }, { version: 3 }]);
});

test('a lesson session of 0.1.0 is a team of one, even without its lesson', async () => {
  const store = temporaryStore();
  const file = join(RELEASED, 'session-2.json');
  const { group, lesson } = JSON.parse(readFileSync(file, 'utf8'));
  await importSessions(store, [file]);
  expect(teamsOf(store, latestLesson(store, group))).toMatchObject([
    { team: { students: [{ prediction: lesson.prediction, answers: { q1: lesson.reflection } }] } },
  ]);
});

test('work travels in archives and databases, a fork counts once, and erasing holds', async () => {
  const [folder, teacher] = [temporaryFolder(), temporaryStore()];
  const kiosk = temporaryStore(folder);
  const lesson = addLesson(kiosk, plan({ title: 'Lots' }));
  const { session } = playing(kiosk, lesson, ['Ada', 'Bo']);
  predicted(kiosk, lesson, ['Cy']);
  const play = (...moves) =>
    putSession(kiosk, { ...session, events: moves.map((move) => ({ type: 'move', move })) });
  const paths = ['fork.zip', 'kiosk.sqlite'].map((name) => join(temporaryFolder(), name));
  play('e1d1');
  await exportToFile(kiosk, { filter: { group: '7B' }, format: 'json', path: paths[0] });
  play('e1e2', 'e7e5');
  kiosk.db.pragma('wal_checkpoint(TRUNCATE)');
  copyFileSync(databaseFile(folder), paths[1]);

  expect(await importSessions(teacher, [paths[0]])).toMatchObject({ added: 2, failed: 0 });
  expect(await importSessions(teacher, [paths[1]])).toMatchObject({ forked: 1, skipped: 1 });
  const work = teamsOf(teacher, latestLesson(teacher, '7B'));
  expect(work.map(({ team }) => team)).toEqual(kiosk.teams.of(lesson.id));
  expect(work.map(({ sessions }) => sessions.map(({ events }) => events.length))).toEqual([
    [2],
    [],
  ]);

  carryOutErasures(teacher, [newErasure(teacher, '7B')]);
  await importSessions(teacher, paths);
  expect(JSON.stringify(exported(teacher))).not.toMatch(/\b(Ada|Bo|Cy)\b|Zugzwang/);
});

test('a policy over its budget, a late prediction and an unlived life are refused', () => {
  const store = temporaryStore();
  const lesson = addLesson(store, plan({ kind: 'budget', budget: 5 }));
  const [base] = lesson.scenarios;
  const giving = (pieces) => ({
    policy: { ...base, grants: [...base.grants, { label: 'Gift', round: 1, pieces }] },
  });
  let team = saveChoice(store, lesson, predicted(store, lesson, ['Ada']), giving({ queen: 1 }));
  expect(() => beginWork(store, lesson, team)).toThrow('this step');
  const late = { student: team.students[0].id, prediction: 1 };
  expect(() => saveAnswer(store, lesson, team, late)).toThrow('this step');
  team = saveChoice(store, lesson, team, giving({ rook: 1 }));
  expect(beginWork(store, lesson, team).setup).toEqual(team.setup);
  expect(() => finishWork(store, lesson, store.teams.find(team.id))).toThrow('this step');
});

test('a kiosk takes the next lesson between teams, and leaves work only on its own stick', async () => {
  const [teacher, store] = [temporaryStore(), temporaryStore()];
  const [stick, pocket] = [join(temporaryFolder(), 'STICK'), join(temporaryFolder(), 'pocket')];
  renameSync(temporaryFolder(), stick);
  const sync = syncAt(store, { folder: await markFolder(stick), gathers: false });
  const [first, second] = [addLesson(teacher, plan()), addLesson(teacher, plan())];
  await handOut(teacher, stick, first);
  await sync.round();
  const { team } = playing(store, store.lessons.find(store.settings.station.lesson), ['Ada']);
  store.settings.changeStation({ team: team.id });

  await handOut(teacher, stick, second);
  renameSync(stick, pocket);
  renameSync(temporaryFolder(), stick);
  await markFolder(stick);
  expect(await sync.round()).toMatchObject({ present: false, waiting: true });

  renameSync(pocket, `${stick}1`);
  expect(await sync.round()).toMatchObject({ path: `${stick}1`, waiting: false, trouble: null });
  expect(store.settings.station.lesson).toBe(first.id);
  await importSessions(teacher, [join(`${stick}1`, 'work')]);
  expect(teacher.teams.of(first.id)).toEqual([team]);
  store.settings.changeStation({ team: null });
  await sync.round();
  expect(store.settings.station.lesson).toBe(second.id);
});

/** A teacher's machine and two kiosks, with one lesson handed out on one stick. */
async function classroom() {
  const stick = temporaryFolder();
  const folder = await markFolder(stick);
  const [teacher, ...kiosks] = [true, false, false].map((gathers) => {
    const store = temporaryStore();
    const sync = syncAt(store, { folder, gathers });
    const round = async (thorough) => expect((await sync.round(thorough)).trouble).toBeNull();
    return { store, round };
  });
  const lesson = addLesson(teacher.store, plan({ title: 'Lots' }));
  await handOut(teacher.store, stick, lesson);
  for (const kiosk of kiosks) await kiosk.round();
  return { teacher, kiosks, lesson };
}

const namesAt = ({ store }, lesson) =>
  teamsOf(store, lesson).flatMap(({ team }) => team.students.map(({ name }) => name));

test('a false start that the teacher left out stays out, whatever its kiosk sends', async () => {
  const { teacher, kiosks, lesson } = await classroom();
  const { team } = playing(kiosks[0].store, lesson, ['Ada']);
  playing(kiosks[1].store, lesson, ['ada', 'Bo']);
  for (const machine of [...kiosks, teacher]) await machine.round();
  expect(repeatedNames(namesAt(teacher, lesson))).toHaveLength(1);

  teacher.store.teams.put(team.id, edited(team, { leftOut: true }, 1));
  saveAnswer(kiosks[0].store, lesson, team, {
    student: team.students[0].id,
    question: 'q1',
    text: 'Later',
  });
  for (const machine of [kiosks[0], teacher]) await machine.round(true);
  expect(teacher.store.teams.find(team.id).students[0].answers).toEqual({ q1: 'Later' });
  expect(namesAt(teacher, lesson)).toEqual(['ada', 'Bo']);
});
