/** The lines that were taken back on the way to a session's own, and how two copies of it are ordered. */
import type { GameEvent } from '../core/events';
import { canonical } from '../formats/canonical';
import { rootOf, type Line, type Session, type SessionHead } from '../games/session';
import { continues, sharedLength } from './histories';

/** The events are those of all the lines, each from its start, since import replays them. */
export const LINE_LIMITS = { lines: 2000, events: 1_000_000 };

/** A line from the start of the session. */
type WholeLine = Omit<Line, 'at'>;

export function takeBacksOf({ tookBack }: Pick<SessionHead, 'tookBack'>): number {
  return tookBack?.count ?? 0;
}

/** Whether its lines are all mistaken entries, since no move of it could have been taken back. */
export function onlyCorrected({ real, lesson }: Pick<SessionHead, 'real' | 'lesson'>): boolean {
  return real === 'board' || (real !== undefined && lesson !== undefined);
}

export function wholeLines({
  events,
  tookBack,
}: Pick<Session, 'events' | 'tookBack'>): WholeLine[] {
  return (tookBack?.lines ?? []).map((line) => ({
    takeBack: line.takeBack,
    events: [...events.slice(0, line.at), ...line.events],
  }));
}

export function withinLimits(lines: Line[] = []): boolean {
  const played = lines.reduce((sum, { at, events }) => sum + at + events.length, 0);
  return lines.length <= LINE_LIMITS.lines && played <= LINE_LIMITS.events;
}

export function holds(longer: GameEvent[], shorter: GameEvent[]): boolean {
  return sharedLength(longer, shorter) === shorter.length;
}

/** Oldest first. Several presses in a row pass through lines that hold nothing new, and those are dropped. */
export function linesBeside(kept: GameEvent[], lines: WholeLine[]): Line[] {
  const distinct: WholeLine[] = [];
  const ordered = lines.toSorted(
    (a, b) => a.takeBack - b.takeBack || b.events.length - a.events.length,
  );
  for (const line of ordered)
    if (!distinct.some(({ events }) => holds(events, line.events))) distinct.push(line);
  return distinct.map(({ takeBack, events }) => {
    const at = sharedLength(kept, events);
    return { takeBack, at, events: events.slice(at) };
  });
}

/** The same session with only its first `at` events, and what was played after them as a line. */
export function takenBack(session: Session, at: number): Session {
  const { branchedFrom, tookBack } = session;
  const [events, count] = [session.events.slice(0, at), takeBacksOf(session) + 1];
  const lines = [...wholeLines(session), { takeBack: count, events: session.events }];
  return {
    ...session,
    events,
    tookBack: { ...tookBack, at, count, lines: linesBeside(events, lines) },
    ...(branchedFrom && { branchedFrom: { ...branchedFrom, at: Math.min(branchedFrom.at, at) } }),
  };
}

/** The session as it stood before anything was taken back, if that line is known. A corrected entry was no try. */
export function firstTry(session: Session): Session | undefined {
  if (!session.tookBack || onlyCorrected(session)) return session;
  const line = wholeLines(session).find(({ takeBack }) => takeBack === 1);
  return line && { ...session, events: line.events };
}

/** Whether `later` is `earlier`, or could have come from it by playing on and taking back. */
export function follows(later: Session, earlier: Session): boolean {
  const lead = takeBacksOf(later) - takeBacksOf(earlier);
  if (lead <= 0) return lead === 0 && continues(later, earlier);
  if (canonical(later.setup) !== canonical(earlier.setup)) return false;
  const lines = wholeLines(later);
  if ([later, ...lines].some(({ events }) => holds(events, earlier.events))) return true;
  // Release 0.2.0 kept each line under an id of its own, so `later` may lack this one.
  if (formerIds(later).includes(earlier.id)) return true;
  const lacked = !lines.some(({ takeBack }) => takeBack === takeBacksOf(earlier) + 1);
  return lacked && earlier.id === rootOf(earlier.id) && earlier.id !== rootOf(later.id);
}

/** The ids that its earlier lines had in release 0.2.0. */
export function formerIds({ tookBack }: SessionHead): string[] {
  return [...new Set([tookBack?.id ?? [], tookBack?.formerIds ?? []].flat())];
}

/** What the lines of one session have in common in release 0.2.0, even with some of them missing. */
export function originOf({ startedAt, seed, setup }: SessionHead): string {
  return canonical([startedAt, seed, setup]);
}
