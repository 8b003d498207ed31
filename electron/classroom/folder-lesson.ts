/** The class folder's `lesson.json`, which the teacher signs and the kiosks take. */
import { join } from 'node:path';
import type { Store } from '../../db/store';
import { makeLessonFile, parseLessonFile } from '../../engine/classroom/files';
import type { Lesson } from '../../engine/classroom/lesson';
import { readJson } from '../../engine/formats/json';
import { decode } from '../../engine/formats/text';
import { AppError } from '../base/failure';
import { gatheredOf, noteGathered } from '../storage/transfer/admit';
import { withSignature, signerOf, teacherKey } from '../storage/transfer/keys';
import { namingFile } from '../files/read-record';
import {
  writeIfChanged,
  knowsLesson,
  makeFolder,
  lessonFolder,
  readFromFolder,
  stampOf,
  WORK,
} from './folder';

const LESSON = 'lesson.json';

export interface OfferedLesson {
  lesson: Lesson;
  /** Null if 0.2.0 wrote it, or it has been changed since. */
  signer: string | null;
}

export async function offerIn(path: string): Promise<OfferedLesson | null> {
  const file = join(path, LESSON);
  if (!(await stampOf(file))) return null;
  return namingFile(file, async () => {
    const text = decode(await readFromFolder(file));
    return { lesson: parseLessonFile(text), signer: signerOf(readJson(text)) };
  });
}

export function isForeign({ keys }: Store, { signer }: OfferedLesson): boolean {
  return signer !== null && !keys.find(signer);
}

export async function handOut(store: Store, path: string, lesson: Lesson): Promise<void> {
  const { id } = lesson;
  if (!store.gathered.find(id)) {
    const begun = store.settings.station.handedOut === id || store.teams.of(id).length > 0;
    noteGathered(store, id, { sealedOnly: !begun && !(await knowsLesson(path, id)) });
  }
  await makeFolder(join(path, WORK));
  await makeFolder(lessonFolder(path, id));
  const file = withSignature(teacherKey(store), JSON.parse(makeLessonFile(lesson)));
  await writeIfChanged(join(path, LESSON), `${JSON.stringify(file, null, 2)}\n`);
}

/** A kiosk follows the first teacher whose lesson it finds, until staff choose the folder again. */
export function followTeacher({ settings }: Store, { signer }: OfferedLesson): void {
  if (signer && !settings.station.teacher) settings.changeStation({ teacher: signer });
}

/** Whether the kiosk's lesson has changed. Another lesson waits until the team at work has left. */
export function takeLesson(store: Store, { lesson: offered, signer }: OfferedLesson): boolean {
  const { db, settings, lessons } = store;
  const { locked, lesson, team, pinned, teacher } = settings.station;
  const { id } = offered;
  if (signer !== teacher) throw new AppError('invalid', { code: 'otherTeacher' });
  if (signer && gatheredOf(store, id).teacher !== signer)
    noteGathered(store, id, { teacher: signer });
  if (!locked || (id !== lesson && (pinned || team))) return false;
  const known = lessons.find(id);
  const same = known && makeLessonFile(known) === makeLessonFile(offered);
  if (id === lesson && same && !pinned) return false;
  db.transaction(() => {
    lessons.put(id, offered);
    settings.changeStation({ lesson: id, pinned: false });
  })();
  return true;
}
