import { isErased } from '../../db/erase';
import { bringBack } from '../../db/keep';
import type { Store } from '../../db/store';
import { canonical } from '../../engine/formats/canonical';
import {
  anonymous,
  FORK_DIGITS,
  rootOf,
  type Session,
  type SessionHead,
} from '../../engine/games/session';
import type { Summary } from '../../engine/games/summary';
import { continues, eventKey, sharedEvents, type History } from '../../engine/records/histories';
import { reconcile } from '../../engine/records/reconcile';
import { digest } from './digest';

/** `annotated` is a history that was here already, of which the copy said something new. */
export type Merged = 'new' | 'skipped' | 'annotated' | 'replaced' | 'forked';

/**
 * Compares a session with its whole family: the one with its id, and every fork of that. So the
 * same histories are kept in whatever order they arrive, and each ends up with all that was said
 * of it or of any beginning of it. The caller holds a transaction.
 */
export function merge(store: Store, incoming: Session, summary: Summary): Merged {
  const root = rootOf(incoming.id);
  const session = isErased(store.db, root) ? anonymous(incoming) : incoming;
  const binned = store.bin.family(root);
  const revived = binned.filter((each) => continues(each, session) || continues(session, each));
  for (const { id } of revived) bringBack(store, id);
  const merged = mergeIntoFamily(store, session, summary, binned);
  return revived.length > 0 ? 'new' : merged;
}

function mergeIntoFamily(
  store: Store,
  session: Session,
  summary: Summary,
  binned: Session[],
): Merged {
  const { sessions, forebears } = store;
  const root = rootOf(session.id);
  const family = sessions.family(root);

  const holders = family.filter((kept) => continues(kept, session));
  if (holders.length > 0) {
    if (holders.some(({ events }) => events.length > session.events.length)) {
      remember(store, session);
    }
    const changed = holders.filter((kept) => saidOf(joined(kept, session)) !== saidOf(kept));
    for (const kept of changed) sessions.annotate(kept.id, reconcile(kept, session));
    return changed.length > 0 ? 'annotated' : 'skipped';
  }

  const earlier = family.find((kept) => continues(session, kept));
  if (earlier) remember(store, earlier);
  const heir = forebears
    .of(root)
    .filter(({ history, eventCount }) => history === digestOf(session, eventCount))
    .reduce((all, { head }) => joined(all, head), session);
  const id = earlier?.id ?? freeId(session, [...family, ...binned]);
  sessions.put({ ...heir, id }, summary, sessions.touched(id));
  if (earlier) return 'replaced';
  return id === session.id ? 'new' : 'forked';
}

function joined<Head extends SessionHead>(head: Head, other: SessionHead): Head {
  return { ...head, ...reconcile(head, other) };
}

function saidOf(head: SessionHead): string {
  return canonical({ ...head, setup: null, events: null });
}

function remember({ forebears }: Store, session: Session): void {
  const [root, eventCount] = [rootOf(session.id), session.events.length];
  const history = digestOf(session, eventCount);
  const known = forebears.of(root).find((each) => each.history === history)?.head;
  const head = known ? joined(known, session) : session;
  if (!known || saidOf(head) !== saidOf(known)) forebears.put(root, { history, eventCount, head });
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

function digestOf(history: History, length: number): string {
  return digest(beginning(history, length), 32);
}
