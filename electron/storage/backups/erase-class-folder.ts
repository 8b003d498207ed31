/** Carrying out erasures in a class folder. Files are known by what they hold, whatever their names. */
import { lstatSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { knownTo, type KnownWork } from '../../../db/classroom/erase';
import { Erased } from '../../../db/classroom/erased';
import type { Store } from '../../../db/store';
import { parseLessonFile } from '../../../engine/classroom/files';
import { workIn, type Work } from '../../../engine/classroom/work-file';
import { canonical } from '../../../engine/formats/canonical';
import { readJson } from '../../../engine/formats/json';
import { otherFormatOf } from '../../../engine/formats/kinds';
import { groupKey } from '../../../engine/games/group';
import { newSession, type Session } from '../../../engine/games/session';
import { makeSessionFile, wholeSessionIn } from '../../../engine/records/session-file';
import { codeOf, settle } from '../../base/failure';
import { lessonFolderName } from '../transfer/admit';
import { writeWhole } from '../../files/files';
import { heldKeys } from '../transfer/keys';
import { holdsMarks } from '../transfer/marks-file';
import { readHead, readLimited } from '../../files/read-limited';
import { envelopeIn, unseal } from '../transfer/sealed-file';
import { itemsIn } from '../transfer/import-items';
import { leftIn, noteLeft } from './erase-progress';

const WORK = 'work';
/** What operating systems leave in any folder. */
const LITTER = /^(\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const MOST_BYTES = 16 * 1024 * 1024;

/** What a file was found to hold. With only a `lesson`, it is sealed, and holds marks or cannot be opened here. */
interface Held {
  lesson?: string;
  work?: Work;
  session?: Session;
}

/** Links are not followed. A folder that cannot be listed is given as if it were a file. */
function filesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      return entry.isFile() && !LITTER.test(entry.name) ? path : [];
    });
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? [] : [folder];
  }
}

/** Anyone can write in the folder: a link may lead out of it, and a pipe would never end. */
function readPlain(path: string): Buffer {
  return Buffer.from(lstatSync(path).isFile() ? readLimited(path) : []);
}

/** Throws unless it is a session, a team's work or a sealed file. */
function heldIn(store: Store, content: string | Uint8Array): Held {
  const data = readJson(content);
  const envelope = envelopeIn(data);
  if (envelope) {
    const opened = unseal(heldKeys(store), envelope);
    return { ...(opened && heldIn(store, opened.text)), lesson: envelope.lesson };
  }
  if (holdsMarks(data)) return {};
  const { work, alone } = workIn(data) ?? {};
  if (alone) return { work };
  const { setup, events, head } = wholeSessionIn(data);
  const unstated = { id: '', seed: 0, players: { white: { name: '' }, black: { name: '' } } };
  return { work, session: newSession({ ...unstated, ...head, setup, events }, Date.now()) };
}

/** The lessons and teams that only the class folder has. Students can write there, so it overrules nothing. */
export function knownInFolder(store: Store, folder: string): KnownWork {
  const works = filesUnder(join(folder, WORK)).flatMap((path) => {
    const read = settle(() => heldIn(store, readPlain(path)).work);
    return ('value' in read && read.value) || [];
  });
  const offered = settle(() => parseLessonFile(readPlain(join(folder, 'lesson.json')).toString()));
  const here = knownTo(store);
  const ids = new Set([...here.lessons, ...here.teams].map(({ id }) => id));
  const isNew = ({ id }: { id: string }): boolean => !ids.has(id);
  return {
    lessons: [
      ...('value' in offered ? [offered.value] : []),
      ...works.flatMap(({ lesson }) => lesson ?? []),
    ].filter(isNew),
    teams: works.map(({ team }) => team).filter(isNew),
  };
}

export interface Sweep {
  /** The teacher's machine removes work that it cannot vouch for. */
  asTeacher: boolean;
  /** Every file, not only `work`. The folder may be a whole drive, so that is done seldom. */
  whole: boolean;
  /** The files that were clean last time, each with its size and date. */
  clean: Map<string, string>;
}

class Sweeper {
  private readonly erased: Erased;
  private readonly lessons: string[];

  constructor(
    private readonly store: Store,
    private readonly folder: string,
    private readonly asTeacher: boolean,
  ) {
    this.erased = new Erased(store);
    this.lessons = this.erased.erasures.flatMap(({ lessons }) => lessons);
  }

  /** Removes or rewrites a file that holds what was erased. False if it had to be left as it is. */
  async sweep(path: string): Promise<boolean> {
    const [top, subfolder = ''] = relative(this.folder, path).split(sep);
    const inErasedLesson =
      top === WORK && this.lessons.some((id) => lessonFolderName(id) === subfolder);
    const head = readHead(path);
    const kind = otherFormatOf(head);
    if (kind === 'database' || kind === 'archive') return this.isCleanBundle(path);
    if (/\.(csv|pgn|pdf)$/i.test(path)) return !this.isEarlierExport(path);

    const mayBeOurs = Buffer.from(head).includes('citizens-chess-') || /\.json|\.part$/i.test(path);
    if (!mayBeOurs || statSync(path).size > MOST_BYTES) return !inErasedLesson;
    const bytes = readPlain(path);
    const read = settle(() => heldIn(this.store, bytes));
    if ('failure' in read) {
      if (!inErasedLesson && !this.isTornWork(bytes)) return true;
      // At a kiosk, it may be a neighbour's draft.
      if (this.asTeacher || this.isTornWork(bytes)) rmSync(path, { force: true });
      return true;
    }

    const { lesson, work, session } = read.value;
    const isShut = !work && !session && this.lessons.includes(lesson ?? '');
    if (isShut ? !this.asTeacher : !this.holdsErased(read.value)) return true;
    // A session that the teacher saved here may be the only copy of its moves.
    if (top === WORK || lesson !== undefined || !session) rmSync(path, { force: true });
    else {
      const text = makeSessionFile(this.erased.session(session, work?.team));
      writeWhole([path], (write) => write(text));
    }
    return true;
  }

  private holdsErased({ work, session }: Held): boolean {
    const clean = [
      work && this.erased.team(work.team),
      session && this.erased.session(session, work?.team),
    ];
    return (
      JSON.stringify(clean.map((each) => canonical(each ?? null))) !==
      JSON.stringify([work?.team, session].map((each) => canonical(each ?? null)))
    );
  }

  /** A half-written file still says whose it is. */
  private isTornWork(bytes: Buffer): boolean {
    if (!/"citizens-chess-(session|team)"/.test(bytes.toString('latin1', 0, 200))) return false;
    const roots = this.erased.erasures.flatMap((each) => each.roots);
    return (
      roots.some((id) => bytes.includes(`"id": ${JSON.stringify(id).slice(0, -1)}`)) ||
      this.lessons.some((id) => bytes.includes(`"lesson": ${JSON.stringify(id)}`))
    );
  }

  /** A teacher's own export or backup, which is named rather than touched. */
  private async isCleanBundle(path: string): Promise<boolean> {
    for await (const { read } of itemsIn([path])) {
      const held = await read()
        .then((text) => heldIn(this.store, text))
        .catch(() => ({}));
      if (this.holdsErased(held)) return false;
    }
    return true;
  }

  /** The names are gone, so a table, a PGN file or a PDF is known by its group. */
  private isEarlierExport(path: string): boolean {
    const { mtimeMs, size } = statSync(path);
    const isText = size <= MOST_BYTES && !/\.pdf$/i.test(path);
    const text = groupKey(`${basename(path)} ${isText ? readPlain(path).toString() : ''}`);
    return this.erased.erasures.some(
      ({ group, at }) => group !== '' && mtimeMs <= at && text.includes(groupKey(group)),
    );
  }
}

function stampOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

/** Returns the files that may still hold a name, and those that do not. */
export async function eraseInClassFolder(
  dataDir: string,
  store: Store,
  folder: string,
  { asTeacher, whole, clean: before }: Sweep,
): Promise<{ remaining: string[]; clean: Sweep['clean'] }> {
  const { erasures } = new Erased(store);
  const clean = new Map<string, string>();
  const isThere = (): boolean => 'value' in settle(() => readdirSync(folder));
  if (!isThere()) return { remaining: [folder], clean };

  const sweeper = new Sweeper(store, folder, asTeacher);
  const remaining: string[] = [];
  const left = leftIn(dataDir, 'class', erasures);
  const files = filesUnder(asTeacher && (whole || !left) ? folder : join(folder, WORK));
  const leftHere = (left ?? []).filter((path) => path.startsWith(folder + sep));
  for (const path of new Set([...files, ...leftHere])) {
    try {
      const stamp = stampOf(path);
      if (!stamp) continue;
      if (statSync(path).isDirectory()) {
        // A drive has system folders that nobody may list.
        if (relative(folder, path).startsWith(WORK) && files.includes(path)) remaining.push(path);
      } else if ((left && before.get(path) === stamp) || (await sweeper.sweep(path)))
        clean.set(path, stamp);
      else remaining.push(path);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') remaining.push(path);
    }
  }
  // A stick that is pulled half-way looks empty.
  if (!isThere()) return { remaining: [folder], clean: new Map() };
  noteLeft(dataDir, 'class', erasures, remaining);
  return { remaining, clean };
}
