import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DamageError } from '../../../db/base/damage';
import { RecordError } from '../../../engine/core/errors';
import { otherFormatOf } from '../../../engine/formats/kinds';
import { decode } from '../../../engine/formats/text';
import { sessionsInDatabase } from './database-source';
import { readHead, readLimited } from '../../files/read-limited';
import { zipEntries } from '../../files/zip';

/** What should be a session file. Whatever is wrong with it is thrown by `read`. */
export interface ImportItem {
  /** For messages only. */
  file: string;
  read(): Promise<string>;
  /** It stands for a folder, archive or database, or a part of one, that could not be listed. */
  unlisted?: true;
}

/** What systems leave on a USB stick, such as macOS's `._name.json`. */
const SYSTEM_NAME = /(^|[\\/])(\.[^./\\]|__MACOSX|\$RECYCLE\.BIN|System Volume Information)/;
const SESSION_NAME = /\.json$/i;
const ARCHIVE_NAME = /\.zip$/i;
const DATABASE_NAME = /\.(sqlite|changes)$/i;

/** Every session file among these files, archives, databases and folders. */
export async function* itemsIn(paths: string[]): AsyncGenerator<ImportItem> {
  for (const path of paths) {
    let found = false;
    for await (const item of itemsAt(path)) {
      found = true;
      yield item;
    }
    if (!found) yield unreadable(path, new RecordError({ code: 'noSessions' }));
  }
}

async function* itemsAt(path: string): AsyncGenerator<ImportItem> {
  try {
    if (statSync(path).isDirectory()) yield* inFolder(path);
    else if (isDatabase(path)) yield* inDatabase(path);
    else if (isArchive(path)) yield* inArchive(path);
    else yield fileAt(path);
  } catch (error) {
    yield unreadable(path, error);
  }
}

/** Links to folders are not followed, since they can lead in a circle. */
async function* inFolder(folder: string): AsyncGenerator<ImportItem> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const path = join(folder, name);
    if (SYSTEM_NAME.test(name)) continue;
    if (entry.isDirectory() || ARCHIVE_NAME.test(name) || DATABASE_NAME.test(name))
      yield* itemsAt(path);
    else if (SESSION_NAME.test(name)) yield fileAt(path);
  }
}

async function* inArchive(path: string): AsyncGenerator<ImportItem> {
  for await (const { name, read } of zipEntries(path)) {
    const file = `${path}: ${name}`;
    if (SYSTEM_NAME.test(name)) continue;
    if (SESSION_NAME.test(name)) yield { file, read: async () => decode(await read()) };
    else if (ARCHIVE_NAME.test(name)) {
      yield unreadable(file, new RecordError({ code: 'nestedArchive' }));
    }
  }
}

function* inDatabase(path: string): Generator<ImportItem> {
  for (const reading of sessionsInDatabase(path)) {
    const file = reading.id ? `${path}: ${reading.id}` : path;
    yield 'text' in reading
      ? { file, read: async () => reading.text() }
      : unreadable(file, new DamageError('It', reading.cause));
  }
}

/** By its name first, since reading the app's own database as a file would drop its locks. */
function isDatabase(path: string): boolean {
  if (DATABASE_NAME.test(path)) return true;
  return otherFormatOf(readHead(path)) === 'database';
}

/** By its name, or by its first bytes when it has lost its extension. */
function isArchive(path: string): boolean {
  if (ARCHIVE_NAME.test(path)) return true;
  return otherFormatOf(readHead(path)) === 'archive';
}

function fileAt(path: string): ImportItem {
  return { file: path, read: async () => decode(readLimited(path)) };
}

function unreadable(file: string, error: unknown): ImportItem {
  return { file, read: () => Promise.reject(error), unlisted: true };
}
