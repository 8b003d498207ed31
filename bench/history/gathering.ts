import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addLesson } from '../../db/classroom/lessons';
import { openDatabase } from '../../db/database';
import { openStore, storeOn, type Store } from '../../db/store';
import { markFolder } from '../../electron/classroom/find-folder';
import { lessonFolder, tagOf } from '../../electron/classroom/folder';
import { FolderErasure } from '../../electron/classroom/folder-erasure';
import { handOut } from '../../electron/classroom/folder-lesson';
import { FolderSync } from '../../electron/classroom/folder-sync';
import { beginWork, formTeam, saveAnswer } from '../../electron/classroom/teamwork';
import { gatherWork } from '../../electron/storage/transfer/gather';
import { ownKey, teacherKey } from '../../electron/storage/transfer/keys';
import { seal } from '../../electron/storage/transfer/sealed-file';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { planSchema, type Lesson } from '../../engine/classroom/lesson';
import { makeTeamSessionFile } from '../../engine/classroom/work-file';
import { newSession } from '../../engine/games/session';
import { countFlag, median } from '../base/measure';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { playAtRandom } from './corpus';

const RUNS = 5;
const TEAMS_A_KIOSK = 20;

/** Each team's life, sealed as its kiosk leaves it. */
function leaveWork(subfolder: string, lesson: Lesson, teacher: string, teams: number): void {
  for (let first = 0; first < teams; first += TEAMS_A_KIOSK) {
    const kiosk = storeOn(openDatabase(':memory:'));
    const key = ownKey(kiosk);
    for (let index = first; index < Math.min(teams, first + TEAMS_A_KIOSK); index++) {
      const formed = formTeam(kiosk, lesson, [`Student ${index}`]);
      const guess = { student: formed.students[0].id, prediction: 30 };
      const team = saveAnswer(kiosk, lesson, formed, guess);
      const life = beginWork(kiosk, lesson, team);
      if (!life) throw new Error('The team has no life to begin.');
      const { events } = playAtRandom(life.setup, index);
      const session = newSession({ seed: index, ...life, events }, Date.now());
      const text = seal(key, teacher, lesson.id, makeTeamSessionFile(session, { team, lesson }));
      writeFileSync(join(subfolder, `${tagOf(team.id)}.json`), text);
    }
    kiosk.db.close();
  }
}

/** The teacher's computer, just started. */
function started(store: Store, dataDir: string): FolderSync {
  const nothingErased = (): never => {
    throw new Error('Nothing was erased, so there is nothing to clean.');
  };
  return new FolderSync({
    store: () => store,
    machine: 'teacher',
    gather: (files) => gatherWork(store, files),
    erasure: new FolderErasure({ dataDir, finish: nothingErased, sweep: nothingErased }),
    tell() {},
  });
}

async function secondsOf(work: () => unknown, runs = RUNS): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return median(times);
}

async function measure(scratch: string, teams: number): Promise<void> {
  const [dataDir, stick] = [join(scratch, 'data'), join(scratch, 'stick')];
  mkdirSync(stick);
  const store = openStore(dataDir);
  const plan = { title: 'Lots', group: '7B', opponent: 'casual', seed: 1, byLot: false };
  const scenarios = [BUILT_IN['short-life']];
  const lesson = addLesson(store, planSchema.parse({ ...plan, scenarios, questions: [] }));
  const folder = await markFolder(stick);
  store.settings.changeStation({ folder, gathers: true, handedOut: lesson.id });
  await handOut(store, stick, lesson);
  const subfolder = lessonFolder(stick, lesson.id);
  leaveWork(subfolder, lesson, teacherKey(store).id, teams);

  const first = await secondsOf(() => started(store, dataDir).round(true), 1);
  if (store.teams.of(lesson.id).length !== teams) throw new Error('Some teams were not gathered.');
  report(`the first gathering of ${teams} teams`, `${first.toFixed(1)} s`);

  async function again(what: string): Promise<void> {
    const seconds = await secondsOf(() => started(store, dataDir).round(true));
    report(what, `${seconds.toFixed(2)} s`, { words: 'under 0.5 s', met: seconds < 0.5 });
  }
  await again('unchanged, after a restart');
  // Only the computer that handed a lesson out mends its file.
  store.settings.changeStation({ handedOut: null });
  writeFileSync(join(stick, 'lesson.json'), '{"format": "citi');
  await again('unchanged, with a lesson.json that is cut off');

  const peer = await secondsOf(() => {
    for (const name of readdirSync(subfolder)) readFileSync(join(subfolder, name));
  });
  report('peer: a bare read of the same files', `${peer.toFixed(2)} s`);
  store.db.close();
}

export const gathering: Suite = {
  about: 'gathers a class folder, and again when nothing has changed (--teams=1600)',
  run: (flags) => inScratchFolder((scratch) => measure(scratch, countFlag(flags, 'teams', 1600))),
};
