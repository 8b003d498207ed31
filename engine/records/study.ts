/** Finding and changing a session's comments, arrows and variations. None of it touches the events. */
import { deriveSeed } from '../core/chance';
import { edit } from '../core/edits';
import type { GameEvent } from '../core/events';
import type { Frame } from '../core/game';
import { canonical } from '../formats/canonical';
import type { Session, SessionHead } from '../games/session';
import type { Remark, StudyEntry } from '../games/study';
import { eventKey, sharedLength } from './histories';
import { holds, wholeLines } from './lines';

type Studied = Pick<Session, 'events' | 'tookBack' | 'study'>;

/** The moment before the first event, and after each. */
export function momentsOf(events: GameEvent[]): string[] {
  let digest = 0;
  const after = events.map((event, index) => {
    for (const letter of eventKey(event)) digest = deriveSeed(digest, letter.codePointAt(0) ?? 0);
    return `${index + 1}-${digest.toString(16)}`;
  });
  return ['0-0', ...after];
}

export function momentAt(moments: string[], { at, event, round }: Frame): string {
  return event ? moments[at] : `${moments[at]}+${round}`;
}

export function entryKey(entry: StudyEntry): string {
  return `${entry.moment} ${entry.kind} ${'events' in entry ? canonical(entry.events) : ''}`;
}

/** The last of each key, in an order that every copy agrees on. */
export function inOrder(entries: StudyEntry[]): StudyEntry[] {
  return [...new Map(entries.map((entry) => [entryKey(entry), entry]))]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, entry]) => entry);
}

/** With these changes, which prevail over every earlier copy. */
export function studied<Head extends SessionHead>(
  head: Head,
  changes: StudyEntry[],
  writer: string,
): Head {
  const { study = [] } = head;
  const known = new Map(study.map((entry) => [entryKey(entry), entry]));
  const edited = changes.flatMap((change) => {
    const { value, edits } = known.get(entryKey(change)) ?? { value: '' };
    if (change.value === value || (!change.value && !value)) return [];
    return { ...change, ...edit<string | boolean>({ value, edits }, change.value, writer) };
  });
  if (edited.length === 0) return head;
  return { ...head, study: inOrder([...study, ...(edited as StudyEntry[])]) };
}

export function remarksOf({ study = [] }: Pick<SessionHead, 'study'>): Remark[] {
  return study.flatMap(({ kind, moment, value }) =>
    kind !== 'variation' && typeof value === 'string' && value ? { kind, moment, value } : [],
  );
}

export function commentsOf(head: Pick<SessionHead, 'study'>): string[] {
  return remarksOf(head).flatMap(({ kind, value }) => (kind === 'comment' ? value : []));
}

function linesOf(session: Studied): GameEvent[][] {
  return [session, ...wholeLines(session)].map(({ events }) => events);
}

/** Those that are kept, each with its events from the start. It may leave a line that was taken back. */
export function variationsOf(session: Studied): { entry: StudyEntry; events: GameEvent[] }[] {
  const kept = (session.study ?? []).flatMap((it) =>
    it.kind === 'variation' && it.value ? it : [],
  );
  if (kept.length === 0) return [];
  const lines = linesOf(session).map((events) => ({ events, moments: momentsOf(events) }));
  return kept.flatMap((entry) => {
    const at = parseInt(entry.moment);
    const line = lines.find(({ moments }) => moments[at] === entry.moment);
    return line ? { entry, events: [...line.events.slice(0, at), ...entry.events] } : [];
  });
}

const removed = (entry: StudyEntry): StudyEntry =>
  entry.kind === 'variation' ? { ...entry, value: false } : { ...entry, value: '' };

/** The changes that keep `events` as a variation, in place of any that it goes on from. */
export function keeping(session: Studied, events: GameEvent[]): StudyEntry[] {
  const variations = variationsOf(session);
  const at = Math.max(...linesOf(session).map((line) => sharedLength(line, events)));
  if (holds(session.events, events) || variations.some((it) => holds(it.events, events))) return [];
  return [
    ...variations.filter((it) => holds(events, it.events)).map(({ entry }) => removed(entry)),
    { kind: 'variation', moment: momentsOf(events)[at], events: events.slice(at), value: true },
  ];
}

/** The changes that delete a variation, and what was said of moves that are on no other line. */
export function dropping(session: Studied, events: GameEvent[]): StudyEntry[] {
  const variations = variationsOf(session);
  // Two computers may each have kept it, as far as they had gone.
  const gone = variations.filter((it) => holds(events, it.events));
  const left = variations.filter((it) => !gone.includes(it)).map((it) => it.events);
  const shared = Math.max(...[...linesOf(session), ...left].map((it) => sharedLength(it, events)));
  const own = new Set(momentsOf(events).slice(shared + 1));
  const remarks = remarksOf(session).filter(({ moment }) => own.has(moment.split('+')[0]));
  return [...gone.map(({ entry }) => entry), ...remarks].map(removed);
}

/** How many events there are in all the variations, each from the start, since import replays them. */
export function sizeOfVariations({ study = [] }: Pick<SessionHead, 'study'>): number {
  return study.reduce(
    (sum, it) => sum + ('events' in it && it.value ? parseInt(it.moment) + it.events.length : 0),
    0,
  );
}
