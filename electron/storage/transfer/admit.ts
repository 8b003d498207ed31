/** What an import may believe of a class folder, in which any student can write. */
import type { Store } from '../../../db/store';
import { gatheredSchema, type Gathered } from '../../../engine/classroom/station';
import { teamIdOf } from '../../../engine/classroom/team';
import { RecordError } from '../../../engine/core/errors';
import { readJson } from '../../../engine/formats/json';
import { digest } from '../../files/digest';
import { hasOwner, heldKeys, owns } from './keys';
import { holdsMarks } from './marks-file';
import { envelopeIn, SEALED_FORMAT, unseal } from './sealed-file';
import type { ImportItem } from './import-items';

/** Known by its path, so that the same holds when the folder is imported by hand. */
const IN_CLASS_FOLDER = /(?:^|[\\/ ])work[\\/]([\da-f]{12})[\\/]/;

/** The name of a lesson's folder under `work/`. */
export const lessonFolderName = (lesson: string): string => digest(lesson, 12);

export function gatheredOf({ gathered }: Store, lesson: string): Gathered {
  return gathered.find(lesson) ?? gatheredSchema.parse({});
}

export function noteGathered(store: Store, lesson: string, changes: Partial<Gathered>): void {
  store.gathered.put(lesson, { ...gatheredOf(store, lesson), ...changes });
}

function reject(): never {
  throw new RecordError({ code: 'notTheTeams' });
}

/** The team that a file speaks for. It may not bring another team's session or another lesson. */
function teamIn(text: string): { id: string; lesson: string } {
  const { id, work } = Object(readJson(text));
  const { team, lesson } = Object(work);
  if (typeof team?.id !== 'string' || typeof team.lesson !== 'string') reject();
  if (id !== undefined && teamIdOf(String(id)) !== team.id) reject();
  return lesson && lesson.id !== team.lesson ? reject() : team;
}

/** The same sources, with sealed ones opened, and those that are not their team's own refused. */
export async function* admitted(
  store: Store,
  sources: () => AsyncIterable<ImportItem>,
): AsyncGenerator<ImportItem> {
  const keys = heldKeys(store);
  const lessons = new Map<string, Gathered>();
  const newlySigned = new Set<string>();

  function known(lesson: string): Gathered {
    const gathered = lessons.get(lesson) ?? gatheredOf(store, lesson);
    lessons.set(lesson, gathered);
    return gathered;
  }

  /** Undefined if it is not sealed. */
  function opened(file: string): string | undefined {
    const envelope = file.includes(SEALED_FORMAT) ? envelopeIn(readJson(file)) : undefined;
    if (!envelope) return undefined;
    const inner = unseal(keys, envelope);
    if (!inner) throw new RecordError({ code: 'sealed' });
    const { text, signer } = inner;
    if (holdsMarks(readJson(text))) return text;
    const { id, lesson } = teamIn(text);
    if (lesson !== envelope.lesson) reject();
    const { signers } = known(lesson);
    if (keys.some((key) => key.id === signer)) return text;
    if (hasOwner(id) && !owns(signer, id)) reject();
    if (Object.hasOwn(signers, id)) return signers[id] === signer ? text : reject();
    if (!hasOwner(id) && isInOtherLesson(id, lesson)) reject();
    signers[id] = signer;
    newlySigned.add(lesson);
    return text;
  }

  /** As 0.2.0 left it. That is believed only of a team and a lesson that could be that old. */
  function plain(text: string, subfolder: string): string {
    const { id, lesson } = teamIn(text);
    const { sealedOnly, signers } = known(lesson);
    const elsewhere = lessonFolderName(lesson) !== subfolder || isInOtherLesson(id, lesson);
    return elsewhere || sealedOnly || hasOwner(id) || Object.hasOwn(signers, id) ? reject() : text;
  }

  function isInOtherLesson(team: string, lesson: string): boolean {
    return (store.teams.find(team)?.lesson ?? lesson) !== lesson;
  }

  // Plain files go last, when it is known which teams have signed. They are read again then,
  // since together they may be of any size.
  const waiting = new Map<string, string>();
  const refused = new Set<string>();
  for await (const { file, read, unlisted } of sources()) {
    if (unlisted) refused.add(file);
    const subfolder = IN_CLASS_FOLDER.exec(file)?.[1];
    const reading = read().then((text) => ({ text, inner: opened(text) }));
    const found = await reading.catch(() => null);
    if (subfolder && found && !found.inner) waiting.set(file, subfolder);
    else yield { file, read: () => reading.then(({ text, inner }) => inner ?? text) };
  }
  for (const lesson of newlySigned) noteGathered(store, lesson, { signers: known(lesson).signers });
  if (waiting.size === 0) return;
  const stored = [...store.lessons.all(), ...store.gathered.all()].map(({ id }) => id);
  // Any other folder only happens to have such a name.
  const subfolders = new Set([...stored, ...lessons.keys()].map(lessonFolderName));
  for await (const { file, read, unlisted } of sources()) {
    const subfolder = waiting.get(file);
    if (subfolder && subfolders.has(subfolder))
      yield { file, read: async () => plain(await read(), subfolder) };
    else if (subfolder || (unlisted && !refused.has(file))) yield { file, read };
  }
}
