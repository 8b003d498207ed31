/**
 * Joins two copies of a session. Nothing that either says is lost unless the other has edited it
 * away, and no rule asks a clock which copy is the later, since clocks are often wrong.
 */
import { edit, joinEdited, versionsOf, type Edited } from '../core/edits';
import { canonical } from '../formats/canonical';
import { distinctGroups } from '../games/group';
import {
  BETWEEN,
  rootOf,
  type Annotations,
  type Answers,
  type SessionPlayer,
  type Session,
  type SessionHead,
} from '../games/session';
import type { StudyEntry } from '../games/study';
import { formerIds, linesBeside, takeBacksOf, wholeLines } from './lines';
import { entryKey, inOrder } from './study';

/** How each annotation shows versions that were written apart. */
const TOGETHER: { [Name in keyof Annotations]: (all: Annotations[Name][]) => Annotations[Name] } = {
  group: (groups) => distinctGroups(distinct(groups)).join(BETWEEN.names),
  notes: (notes) => joinTexts(...notes),
  starred: (stars) => stars.includes(true),
};
const ANNOTATIONS = Object.keys(TOGETHER) as (keyof Annotations)[];

function fieldOf<Name extends keyof Annotations>(
  head: SessionHead,
  name: Name,
): Edited<Annotations[Name]> {
  return { value: head[name], edits: head.edits?.[name] };
}

function withField<Head extends SessionHead>(
  head: Head,
  name: keyof Annotations,
  { value, edits }: Edited<unknown>,
): Head {
  return { ...head, [name]: value, ...(edits && { edits: { ...head.edits, [name]: edits } }) };
}

/** With these changes, which prevail over every earlier copy. */
export function annotated<Head extends SessionHead>(
  head: Head,
  changes: Partial<Head>,
  writer: string,
): Head {
  return ANNOTATIONS.reduce(
    (changed, name) => {
      const [field, value = field.value] = [fieldOf(head, name), changes[name]];
      return withField(changed, name, value === field.value ? field : edit(field, value, writer));
    },
    { ...head, ...changes },
  );
}

/** A session that was filed under two groups on two computers is in both, until someone chooses. */
export function groupsOf(head: SessionHead): string[] {
  return distinctGroups(distinct(versionsOf(fieldOf(head, 'group'))));
}

/** `later` follows `earlier`, and gives the id and the line that is kept. */
export function joinCopies(later: Session, earlier: Session): Session {
  const joined = reconcile(later, earlier);
  if (!later.tookBack) return joined;
  const lines = wholeLines(later).concat(wholeLines(earlier));
  // Only in release 0.2.0 does an earlier line have another id, and there `later` does not carry it.
  const others = rootOf(earlier.id) === rootOf(later.id) ? [] : [earlier.id];
  const takeBack = takeBacksOf(earlier) + 1;
  if (others.length > 0 && takeBack <= later.tookBack.count)
    lines.push({ takeBack, events: earlier.events });
  const ids = distinct([...formerIds(later), ...formerIds(earlier), ...others]);
  const former = ids.filter((id) => id !== later.id && id !== later.tookBack?.id);
  return {
    ...joined,
    tookBack: {
      ...later.tookBack,
      lines: linesBeside(later.events, lines),
      formerIds: former.length > 0 ? former : undefined,
    },
  };
}

/** What both say. What decides play, such as the seed, is that of `later`, which was played on with it. */
export function reconcile<Head extends SessionHead>(later: Head, earlier: SessionHead): Head {
  const branchedFrom = later.branchedFrom ?? earlier.branchedFrom;
  const twin = either(later.twin, earlier.twin);
  const unaided = later.unaided ?? earlier.unaided;
  const answered = later.lesson ?? earlier.lesson;
  const joinField = <Name extends keyof Annotations>(head: Head, name: Name): Head =>
    withField(head, name, joinEdited(fieldOf(later, name), fieldOf(earlier, name), TOGETHER[name]));
  return ANNOTATIONS.reduce(joinField, {
    ...later,
    players: {
      white: joinPlayers(later.players.white, earlier.players.white),
      black: joinPlayers(later.players.black, earlier.players.black),
    },
    startedAt: Math.min(later.startedAt, earlier.startedAt),
    updatedAt: Math.max(later.updatedAt, earlier.updatedAt),
    seconds: Math.max(later.seconds, earlier.seconds),
    ...(branchedFrom && { branchedFrom }),
    ...(twin && { twin }),
    ...(earlier.study && { study: joinStudies(later.study ?? [], earlier.study) }),
    ...(unaided !== undefined && { unaided }),
    ...(answered && { lesson: joinAnswers(later.lesson ?? {}, earlier.lesson ?? {}) }),
  });
}

function joinStudies(a: StudyEntry[], b: StudyEntry[]): StudyEntry[] {
  const byKey = Map.groupBy([...a, ...b], entryKey);
  return inOrder([...byKey.values()].map((copies) => copies.reduce(joinEntries)));
}

/** Both have one key, and so one kind. */
function joinEntries(a: StudyEntry, b: StudyEntry): StudyEntry {
  if (a.kind === 'variation')
    return { ...a, ...joinEdited(a, b as typeof a, (kept) => kept.includes(true)) };
  const arrows = (all: string[]): string => distinct(all.join().split(',')).join();
  return { ...a, ...joinEdited(a, b as typeof a, a.kind === 'arrows' ? arrows : TOGETHER.notes) };
}

/** Of two predictions neither counts, since nothing says which was meant. Both stand beside the answer. */
function joinAnswers(a: Answers, b: Answers): Answers {
  if (canonical(a) === canonical(b)) return a;
  const written = joinTexts(a.reflection, b.reflection);
  const predictions = [a.prediction, b.prediction].filter((each) => each !== undefined);
  const disputed =
    new Set(predictions).size > 1 ||
    written.split(BETWEEN.texts).some((text) => /^\[\d+%\]$/.test(text));
  if (disputed) return { reflection: joinTexts(written, ...predictions.map((n) => `[${n}%]`)) };
  return {
    ...(predictions.length > 0 && { prediction: predictions[0] }),
    ...((a.reflection ?? b.reflection) !== undefined && { reflection: written }),
  };
}

function joinPlayers(later: SessionPlayer, earlier: SessionPlayer): SessionPlayer {
  const level = later.level ?? earlier.level;
  return { name: joinNames(later.name, earlier.name), ...(level && { level }) };
}

export function joinNames(a: string, b: string): string {
  const names = distinct([a, b]);
  const parts = names.length > 1 ? names.flatMap((name) => name.split(BETWEEN.names)) : names;
  return distinct(parts).join(BETWEEN.names);
}

/** Every version, one under another, but for those that another merely adds to. */
export function joinTexts(...texts: (string | undefined)[]): string {
  const versions = distinct(texts.flatMap((text) => text?.split(BETWEEN.texts) ?? []));
  const [only = '', second] = distinct(texts.map((text) => text ?? ''));
  if (!second) return only;
  return versions.filter((text, at) => !versions[at + 1]?.startsWith(text)).join(BETWEEN.texts);
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean).sort();
}

export function either<Value>(a: Value | undefined, b: Value | undefined): Value | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  return canonical(a) < canonical(b) ? a : b;
}
