import { Erased } from '../../../db/classroom/erased';
import { rootsOf } from '../../../db/history/former-ids';
import type { Store } from '../../../db/store';
import { canonical } from '../../../engine/formats/canonical';
import { FORK_DIGITS, rootOf, type Session } from '../../../engine/games/session';
import type { Summary } from '../../../engine/games/summary';
import { eventKey, sharedEvents, type History } from '../../../engine/records/histories';
import {
  follows,
  formerIds,
  originOf,
  takeBacksOf,
  wholeLines,
} from '../../../engine/records/lines';
import { joinCopies, reconcile } from '../../../engine/records/reconcile';
import { digest } from '../../files/digest';

/**
 * `annotated` is a history that was here already, of which the copy said something new. One that
 * was `deleted` here stays so.
 */
export type Merged = 'new' | 'skipped' | 'annotated' | 'replaced' | 'forked' | 'deleted';

/**
 * Compares a session with its whole family: the one with its id, and every fork of that. So the
 * same histories are kept in whatever order they arrive, and each ends up with all that was said
 * of it or of any beginning of it. The caller holds a transaction.
 */
export function merge(store: Store, incoming: Session, summary: Summary, byHand = false): Merged {
  const { db, sessions, bin } = store;
  const roots = rootsOf(db, incoming);
  const session = new Erased(store).session(incoming);

  const living = livingFamily(store, session, roots);
  const binned = roots.flatMap((root) => bin.family(root));
  const [held, heldInBin] = [living, binned].map((family) =>
    family.some((kept) => follows(kept, session)),
  );
  if (held) return joinToHolders(store, sessions, living, session) ? 'annotated' : 'skipped';
  if (heldInBin) {
    joinToHolders(store, bin, binned, session);
    return 'deleted';
  }

  if (living.some((kept) => follows(session, kept))) {
    const [heir, earlier] = succeed(store, living, session);
    const touched = sessions.touched(earlier[0].id);
    for (const { id } of earlier) sessions.remove(id);
    sessions.put(heir, summary, touched);
    const forks = living.filter((kept) => !earlier.includes(kept));
    if (forks.length > 0) joinToHolders(store, sessions, [heir, ...forks], heir);
    return 'replaced';
  }
  if (binned.some((kept) => follows(session, kept))) {
    const [heir, earlier] = succeed(store, binned, session);
    for (const { id } of earlier) bin.remove(id);
    bin.put(heir, Date.now());
    return 'deleted';
  }

  const id = freeId(session, [...living, ...binned]);
  const heir = { ...withSuperseded(store, session), id };
  // Nothing is left of an emptied session to compare with, so any stranger to its family may be it.
  if (roots.some((root) => bin.emptied(root).length > 0)) {
    if (byHand) bin.put(heir, Date.now());
    return 'deleted';
  }
  sessions.put(heir, summary, 0);
  return id === session.id ? 'new' : 'forked';
}

/** With the lines of release 0.2.0 that no chain of ids leads to. */
function livingFamily({ sessions }: Store, session: Session, roots: string[]): Session[] {
  const isOld = (each: Session): boolean => formerIds(each).length > 0;
  const lines = sessions
    .begunAt(session.startedAt, !isOld(session))
    .filter((each) => !roots.includes(rootOf(each.id)) && (isOld(each) || isOld(session)))
    .filter((each) => originOf(each) === originOf(session));
  return [...roots.flatMap((root) => sessions.family(root)), ...lines];
}

/** Joins a copy to each session that holds its history. True if that changed what is said of any. */
function joinToHolders(
  store: Store,
  table: Store['sessions' | 'bin'],
  family: Session[],
  session: Session,
): boolean {
  const holders = family.filter((kept) => follows(kept, session));
  if (holders.some((kept) => !follows(session, kept))) remember(store, session);
  const left = new Set(family);
  let said = false;
  for (const kept of holders) {
    if (!left.has(kept)) continue;
    let joined = joinCopies(kept, session);
    // With the copy's lines it may now hold a fork that it did not.
    for (const other of left) {
      if (other === kept || !follows(joined, other)) continue;
      joined = joinCopies(joined, other);
      left.delete(other);
      table.remove(other.id);
    }
    if (headOf(joined) !== headOf(kept)) table.rewrite(joined);
    said ||= saidOf(joined) !== saidOf(kept);
  }
  return said;
}

/** The session joined to those that it goes on from, under the id of the first of them. */
function succeed(store: Store, family: Session[], session: Session): [Session, Session[]] {
  const earlier = family
    .filter((kept) => follows(session, kept))
    .sort((a, b) => a.id.length - b.id.length);
  for (const each of earlier) remember(store, each);
  // A later line of release 0.2.0 brings its own id, which is the one that History showed there.
  const same = earlier.find((kept) => rootOf(kept.id) === rootOf(session.id));
  const others = family.filter((kept) => !earlier.includes(kept));
  const id = same?.id ?? freeId(session, others);
  return [earlier.reduce(joinCopies, { ...withSuperseded(store, session), id }), earlier];
}

function withSuperseded({ superseded }: Store, session: Session): Session {
  const known = superseded.of(rootOf(session.id));
  if (known.length === 0) return session;
  const lines = wholeLines(session);
  return known
    .filter(({ history, eventCount, head }) => {
      const lead = takeBacksOf(session) - takeBacksOf(head);
      return (lead < 0 ? [] : lead > 0 ? [session, ...lines] : [session]).some(
        ({ events }) =>
          history === supersededKey({ ...head, setup: session.setup, events }, eventCount),
      );
    })
    .reduce((all, { head }) => reconcile(all, head), session);
}

function headOf(session: Session): string {
  return canonical({ ...session, setup: null, events: null });
}

function saidOf({ players, group, notes, starred, lesson, study }: Session): string {
  return canonical({ players, group, notes, starred, lesson, study });
}

function remember({ superseded }: Store, session: Session): void {
  const [root, eventCount] = [rootOf(session.id), session.events.length];
  const history = supersededKey(session, eventCount);
  const known = superseded.of(root).find((each) => each.history === history)?.head;
  const { tookBack } = session;
  const bare = { ...session, tookBack: tookBack && { count: tookBack.count, at: tookBack.at } };
  const head = known ? { ...reconcile(known, bare), events: [] } : bare;
  if (!known || headOf(head) !== headOf({ ...known, events: [] }))
    superseded.put(root, { history, eventCount, head });
}

/** A fork is named after its history up to where it parts, which playing on never changes. */
function freeId(session: Session, family: Session[]): string {
  const parting = Math.max(-1, ...family.map((kept) => sharedEvents(kept, session))) + 1;
  let { id } = session;
  for (let attempt = 0; family.some((kept) => kept.id === id); attempt++) {
    const digits = digest(`${attempt} ${beginning(session, parting)}`, FORK_DIGITS);
    id = `${rootOf(session.id)}~${digits}`;
  }
  return id;
}

function beginning({ setup, events }: History, length: number): string {
  return canonical([setup, events.slice(0, length).map(eventKey)]);
}

function supersededKey(session: Session, length: number): string {
  return digest(`${beginning(session, length)}${session.tookBack?.count ?? ''}`, 32);
}
