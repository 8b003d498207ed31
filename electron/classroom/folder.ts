/**
 * The class folder on disk: `lesson.json`, and under `work/` a folder for each lesson. It may be a slow
 * share, so nothing here is synchronous.
 */
import { access, chmod, chown, lstat, mkdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { checkFileSize } from '../../engine/formats/json';
import { codeOf } from '../base/failure';
import { lessonFolderName } from '../storage/transfer/admit';
import { digest } from '../files/digest';
import { saveWhole } from '../files/save-whole';

export const WORK = 'work';

export const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  );

export const lessonFolder = (path: string, lesson: string): string =>
  join(path, WORK, lessonFolderName(lesson));

/** What a team or a session is called in the folder. */
export const tagOf = (id: string): string => digest(id, 16);

/** Whether the lesson was ever handed out or worked on through this folder. */
export function knowsLesson(path: string, lesson: string): Promise<boolean> {
  return exists(lessonFolder(path, lesson));
}

/** Whoever may use the folder around it may use this too, whatever this account's umask and group. */
async function share(path: string, bits: number): Promise<void> {
  const [around, own] = [await stat(dirname(path)), await lstat(path)];
  if (own.isSymbolicLink()) return;
  const mode = (own.mode & 0o7777) | (around.mode & bits);
  // A stick has no owners, and what another account made is not ours to change.
  if (own.gid !== around.gid) await chown(path, own.uid, around.gid).catch(() => {});
  if (mode !== (own.mode & 0o7777)) await chmod(path, mode).catch(() => {});
}

/** Never with its parents, which would put a pulled stick's folder on the machine's own disk. */
export async function makeFolder(path: string): Promise<void> {
  await mkdir(path).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
  await share(path, 0o2777);
}

/** Anyone can write in the folder, so a file past the size limit is refused unread. */
export async function readFromFolder(path: string): Promise<Buffer> {
  checkFileSize((await stat(path)).size);
  return readFile(path);
}

/** What is there is read back, so a file that a pulled stick spoiled is written again. */
export async function writeIfChanged(path: string, text: string): Promise<void> {
  // A link left under this name must not lead the write to some other file.
  if (!(await stampOf(path))) await rm(path, { force: true });
  else if ((await readFromFolder(path).catch(() => null))?.toString() === text) return;
  await saveWhole(path, text);
  await share(path, 0o666);
}

/** Changes whenever the file does. Null if it is not there, or is no ordinary file. */
export async function stampOf(path: string): Promise<string | null> {
  const stats = await lstat(path).catch(() => null);
  if (!stats?.isFile()) return null;
  return digest(`${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}`, 12);
}
