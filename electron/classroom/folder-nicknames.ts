/**
 * A group's nicknames on their way to its kiosks: a file for each, signed by the teacher and sealed
 * to that kiosk's key. Anyone can write in the folder, so a machine cannot ask for them. It gets them
 * only if a team of the group that the teacher counts has worked on it.
 */
import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Erased } from '../../db/classroom/erased';
import { keepNicknames, nicknamesOf } from '../../db/classroom/marks';
import type { Store } from '../../db/store';
import type { Lesson } from '../../engine/classroom/lesson';
import { namesSchema } from '../../engine/classroom/nicknames';
import { canonical } from '../../engine/formats/canonical';
import { readJson } from '../../engine/formats/json';
import { sameGroup } from '../../engine/games/group';
import { gatheredOf } from '../storage/transfer/admit';
import { heldKeys, teacherKey } from '../storage/transfer/keys';
import { envelopeIn, seal, unseal } from '../storage/transfer/sealed-file';
import { makeFolder, readFromFolder, stampOf, tagOf, writeIfChanged } from './folder';

const NICKNAMES = 'nicknames';
const OUR_FILE = /^[\da-f]{16}\.json$/;

const fileFor = (key: string): string => `${tagOf(key)}.json`;

function kiosksOf(store: Store, group: string): string[] {
  const keys = store.lessons
    .all()
    .filter(({ content }) => sameGroup(content.group, group))
    .flatMap(({ id }) => {
      const { signers } = gatheredOf(store, id);
      return store.teams.of(id).flatMap((team) => (!team.leftOut && signers[team.id]) || []);
    });
  return [...new Set(keys)];
}

/** For the lesson that this machine has handed out. Any others are taken away. */
export async function sendNicknames(store: Store, path: string, lesson: Lesson): Promise<void> {
  const folder = join(path, NICKNAMES);
  const names = nicknamesOf(store, lesson.group)?.names;
  const kiosks =
    names && !new Erased(store).hasLesson(lesson.id) ? kiosksOf(store, lesson.group) : [];
  if (kiosks.length > 0) await makeFolder(folder);
  // A link left under this name must not lead to some other folder's files.
  if (!(await lstat(folder).catch(() => null))?.isDirectory()) return;
  for (const key of kiosks) {
    const file = seal(teacherKey(store), key, lesson.id, JSON.stringify(names));
    await writeIfChanged(join(folder, fileFor(key)), file);
  }
  for (const name of await readdir(folder)) {
    if (OUR_FILE.test(name) && !kiosks.map(fileFor).includes(name))
      await rm(join(folder, name), { force: true });
  }
}

async function sentTo(store: Store, path: string, lesson: Lesson): Promise<string[]> {
  const [own] = heldKeys(store);
  const file = own && join(path, NICKNAMES, fileFor(own.id));
  if (!file || !(await stampOf(file))) return [];
  const envelope = envelopeIn(readJson(await readFromFolder(file)));
  const opened = envelope?.lesson === lesson.id ? unseal([own], envelope) : undefined;
  if (opened?.signer !== store.settings.station.teacher) return [];
  return namesSchema.parse(JSON.parse(opened.text));
}

/** Whether the kiosk's list has changed. Without one, students type, so a spoiled file stops nothing. */
export async function takeNicknames(store: Store, path: string, lesson: Lesson): Promise<boolean> {
  const { id, group } = lesson;
  const names = await sentTo(store, path, lesson).catch(() => []);
  const before = nicknamesOf(store, group);
  const list = { lesson: id, group, names, sent: true };
  const same = before ? !before.sent || canonical(before) === canonical(list) : names.length === 0;
  return !same && keepNicknames(store, list);
}
