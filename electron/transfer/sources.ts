import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RecordError } from '../../engine/games';
import { readLimited } from './files';
import { zipEntries } from './zip-reader';

/** What should be a session file. Whatever is wrong with it is thrown by `read`. */
export interface Source {
  /** For messages only. */
  file: string;
  read(): Uint8Array;
}

/** What systems leave on a USB stick, such as macOS's `._name.json`. */
const SYSTEM_NAME = /(^|[\\/])(\.[^./\\]|__MACOSX|\$RECYCLE\.BIN|System Volume Information)/;
const SESSION_NAME = /\.json$/i;
const ARCHIVE_NAME = /\.zip$/i;

/** Every session file among these files, archives and folders. */
export function* sourcesIn(paths: string[]): Generator<Source> {
  for (const path of paths) {
    let found = false;
    for (const source of sourcesAt(path)) {
      found = true;
      yield source;
    }
    if (!found) yield unreadable(path, new RecordError('There are no session files in it.'));
  }
}

function* sourcesAt(path: string): Generator<Source> {
  try {
    if (statSync(path).isDirectory()) yield* inFolder(path);
    else if (ARCHIVE_NAME.test(path)) yield* inArchive(path);
    else yield { file: path, read: () => readLimited(path) };
  } catch (error) {
    yield unreadable(path, error);
  }
}

/** Links to folders are not followed, since they can lead in a circle. */
function* inFolder(folder: string): Generator<Source> {
  const entries = readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const path = join(folder, name);
    if (SYSTEM_NAME.test(name)) continue;
    if (entry.isDirectory() || ARCHIVE_NAME.test(name)) yield* sourcesAt(path);
    else if (SESSION_NAME.test(name)) yield { file: path, read: () => readLimited(path) };
  }
}

function* inArchive(path: string): Generator<Source> {
  for (const { name, read } of zipEntries(path)) {
    const file = `${path}: ${name}`;
    if (SYSTEM_NAME.test(name)) continue;
    if (SESSION_NAME.test(name)) yield { file, read };
    else if (ARCHIVE_NAME.test(name)) {
      yield unreadable(
        file,
        new RecordError('An archive within an archive must be unpacked first.'),
      );
    }
  }
}

function unreadable(file: string, error: unknown): Source {
  return {
    file,
    read() {
      throw error;
    },
  };
}
