import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addLesson } from '../../db/classroom/lessons';
import { temporaryFolder, temporaryStore } from '../../db/testing';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { planSchema } from '../../engine/classroom/lesson';
import { makeTeamFile, makeTeamSessionFile } from '../../engine/classroom/work-file';
import { MAX_FILE_BYTES } from '../../engine/formats/json';
import { newSession } from '../../engine/games/session';
import { knownInFolder } from '../storage/backups/erase-class-folder';
import { gatherWork } from '../storage/transfer/gather';
import { importSessions } from '../storage/transfer/import';
import { newTeamId, ownKey, teacherKey } from '../storage/transfer/keys';
import { seal } from '../storage/transfer/sealed-file';
import { putSession } from '../storage/transfer/testing';
import { markFolder } from './find-folder';
import { lessonFolder } from './folder';
import { handOut } from './folder-lesson';
import { syncAt } from './testing';
import { beginWork, formTeam, saveAnswer } from './teamwork';

const RELEASED = join(import.meta.dirname, '../../db/releases/0.2.0');
const PLAN = planSchema.parse({
  title: 'Lots',
  group: '7B',
  scenarios: [BUILT_IN['short-life']],
  opponent: 'casual',
  seed: 1,
  byLot: false,
  questions: [{ id: 'q1', when: 'after', text: 'Why?' }],
});

/** Given a `store`, it is that machine started again. */
function machine(folder, gathers, store = temporaryStore()) {
  const gatherings = [];
  const gather = (files) => gatherings.push(files) && gatherWork(store, files);
  const sync = syncAt(store, { folder, gathers }, { gather });
  return { store, gatherings, round: (thorough) => sync.round(thorough) };
}

/** A lesson is out, and Quixote's work on it has been left and not yet gathered. */
async function classroom(stick = temporaryFolder()) {
  const folder = await markFolder(stick);
  const [teacher, kiosk] = [machine(folder, true), machine(folder, false)];
  const lesson = addLesson(teacher.store, PLAN);
  await handOut(teacher.store, stick, lesson);
  teacher.store.settings.changeStation({ handedOut: lesson.id });
  await kiosk.round();
  const { store } = kiosk;
  const formed = formTeam(store, lesson, ['Quixote']);
  const student = formed.students[0].id;
  const ready = saveAnswer(store, lesson, formed, { student, prediction: 30 });
  const session = newSession(beginWork(store, lesson, ready), 0);
  putSession(store, session);
  const saying = { student, question: 'q1', text: 'Zugzwang' };
  const team = saveAnswer(store, lesson, store.teams.find(formed.id), saying);
  expect(await kiosk.round()).toMatchObject({ waiting: false, trouble: null });
  return {
    stick,
    folder,
    teacher,
    kiosk,
    lesson,
    team,
    session,
    subfolder: lessonFolder(stick, lesson.id),
  };
}

function answering(team, text) {
  const [first, ...others] = team.students;
  const students = [{ ...first, answers: { q1: text } }, ...others];
  return { ...team, students, edits: { [`${first.id} answer q1`]: 99 } };
}

test('the folder shows only the lesson, and only a holder of the key gathers it', async () => {
  const { folder, teacher, lesson, team, subfolder } = await classroom();
  const [name] = fs.readdirSync(subfolder);
  const { sealed, ...clear } = JSON.parse(fs.readFileSync(join(subfolder, name), 'utf8'));
  expect(clear).toEqual({ format: 'citizens-chess-sealed', version: 3, lesson: lesson.id });
  expect(Buffer.from(sealed, 'base64').toString()).not.toMatch(/Quixote|Zugzwang|"code"/);

  const second = machine(folder, true);
  expect(await second.round()).toMatchObject({ foreign: true, failed: 1 });
  expect(second.store.teams.all()).toEqual([]);
  const { id, secret } = teacherKey(teacher.store);
  second.store.keys.put(id, secret);
  expect(await second.round(true)).toMatchObject({ foreign: false, failed: 0 });
  expect(second.store.teams.of(lesson.id)).toEqual([team]);
});

test('no copy that the team’s own machine did not sign is believed, gathered or imported', async () => {
  const { stick, teacher, lesson, team, session, subfolder } = await classroom();
  const home = temporaryStore();
  const sealed = (text) => seal(ownKey(home), teacherKey(teacher.store).id, lesson.id, text);
  const edited = makeTeamFile({ team: answering(team, 'Edited'), lesson });
  const own = { ...team, id: newTeamId(home) };
  const copies = [
    edited,
    makeTeamFile({ team: { ...team, id: 'invented' }, lesson }),
    sealed(edited),
    sealed(makeTeamSessionFile({ ...session, notes: 'Edited' }, { team: own, lesson })),
  ];
  copies.forEach((text, index) => fs.writeFileSync(join(subfolder, `0-${index}.json`), text));

  expect((await teacher.round()).refused).toHaveLength(copies.length);
  expect((await importSessions(teacher.store, [join(stick, 'work')])).failed).toBe(copies.length);
  expect(teacher.store.teams.of(lesson.id)).toEqual([team]);
  expect(teacher.store.sessions.find(session.id).notes).toBe(session.notes);
});

test('a folder of 0.2.0 gathers, and its plain files yield to a team that has since signed', async () => {
  const stick = temporaryFolder();
  const folder = await markFolder(stick);
  const old = fs.readFileSync(join(RELEASED, 'team.json'), 'utf8');
  const { team, lesson } = JSON.parse(old).work;
  const header = { format: 'citizens-chess-lesson', version: 2 };
  fs.writeFileSync(join(stick, 'lesson.json'), JSON.stringify({ ...header, ...lesson }));
  const subfolder = lessonFolder(stick, lesson.id);
  fs.mkdirSync(subfolder);
  fs.writeFileSync(join(subfolder, 'old.json'), old);
  const [teacher, kiosk] = [machine(folder, true), machine(folder, false)];
  expect(await teacher.round()).toMatchObject({ failed: 0, refused: [], trouble: null });
  const gathered = teacher.store.teams.find(team.id);
  expect(gathered).toMatchObject(team);

  await kiosk.round();
  kiosk.store.teams.put(team.id, team);
  expect(await kiosk.round()).toMatchObject({ waiting: true, trouble: null });
  expect(fs.readdirSync(subfolder)).toEqual(['old.json']);
  teacher.store.settings.changeStation({ handedOut: lesson.id });
  await teacher.round();
  expect(await kiosk.round()).toMatchObject({ waiting: false, trouble: null });

  fs.writeFileSync(join(subfolder, '0.json'), makeTeamFile({ team: answering(team, 'Edited') }));
  expect(await teacher.round()).toMatchObject({ failed: 0, refused: ['0.json'] });
  expect(teacher.store.teams.find(team.id)).toEqual(gathered);
});

test('a kiosk keeps to its teacher, who mends a lesson that was changed or cut off', async () => {
  const { stick, teacher, kiosk, lesson, team } = await classroom();
  const file = join(stick, 'lesson.json');
  const whole = fs.readFileSync(file, 'utf8');
  for (const spoiled of [whole.replace('Why?', 'Who?'), whole.slice(0, 99)]) {
    fs.writeFileSync(file, spoiled);
    expect((await kiosk.round()).trouble).not.toBeNull();
    expect(kiosk.store.lessons.find(lesson.id)).toEqual(lesson);
    expect((await teacher.round()).trouble).toBeNull();
    expect(fs.readFileSync(file, 'utf8')).toBe(whole);
  }

  await handOut(temporaryStore(), stick, lesson);
  const later = answering(team, 'Later');
  kiosk.store.teams.put(team.id, later);
  expect((await kiosk.round()).trouble.reason).toEqual({ code: 'otherTeacher' });
  await teacher.round();
  expect(teacher.store.teams.find(team.id).students).toEqual(later.students);
});

test('what has not changed is not imported again, after a restart or beside a bad file', async () => {
  const { stick, folder, teacher, subfolder } = await classroom();
  await teacher.round();
  const again = machine(folder, true, teacher.store);
  await again.round(true);
  expect(again.gatherings).toEqual([]);

  again.store.settings.changeStation({ handedOut: null });
  for (const file of [join(stick, 'lesson.json'), join(subfolder, 'cut.json')])
    fs.writeFileSync(file, '{"format": "citi');
  for (let round = 0; round < 3; round++) expect((await again.round()).failed).toBe(1);
  expect(again.gatherings).toMatchObject([[{ path: join(subfolder, 'cut.json') }]]);
});

test('kiosks fill a wiped stick again once the teacher has chosen it', async () => {
  const { stick, folder, teacher, kiosk, lesson, team } = await classroom();
  for (const name of fs.readdirSync(stick)) fs.rmSync(join(stick, name), { recursive: true });
  expect((await kiosk.round()).present).toBe(false);
  await markFolder(stick, folder.mark);
  for (const each of [teacher, kiosk, teacher]) expect((await each.round()).trouble).toBeNull();
  expect(teacher.store.teams.of(lesson.id)).toEqual([team]);
});

test.skipIf(process.platform === 'win32')(
  'a group may write wherever it could before',
  async () => {
    const stick = temporaryFolder();
    fs.chmodSync(stick, 0o770);
    await classroom(stick);
    for (const name of fs.readdirSync(stick, { recursive: true })) {
      const stats = fs.statSync(join(stick, name));
      expect(stats.mode & 0o070, name).toBe(stats.isFile() ? 0o060 : 0o070);
    }
  },
);

test.skipIf(process.platform === 'win32')(
  'a link in the folder is never written through',
  async () => {
    const { stick, teacher, kiosk, subfolder } = await classroom();
    const marks = join(temporaryFolder(), 'marks.txt');
    fs.writeFileSync(marks, 'Marks');
    for (const file of [
      join(stick, 'lesson.json'),
      join(subfolder, fs.readdirSync(subfolder)[0]),
    ]) {
      fs.rmSync(file);
      fs.symlinkSync(marks, file);
    }
    for (const each of [teacher, kiosk]) expect((await each.round()).trouble).toBeNull();
    expect(fs.readFileSync(marks, 'utf8')).toBe('Marks');
  },
);

test('erasing takes nothing from a file past the size limit', async () => {
  const { stick, lesson } = await classroom();
  const stranger = temporaryStore();
  expect(knownInFolder(stranger, stick).lessons).toMatchObject([{ id: lesson.id }]);
  fs.appendFileSync(join(stick, 'lesson.json'), ' '.repeat(MAX_FILE_BYTES));
  expect(knownInFolder(stranger, stick).lessons).toEqual([]);
});
