import { statement } from '../../db/statements';
import type { Store } from '../../db/store';
import { canonical, eventKey } from '../../engine/records/canonical';
import type { Session } from '../../engine/session';
import type { Summary } from '../../engine/summary';
import { digest } from './digest';

export type Merged = 'new' | 'skipped' | 'replaced' | 'forked';

const FORK_DIGITS = 12;
const FORK_SUFFIX = new RegExp(`(?<=.)~[0-9a-f]{${FORK_DIGITS}}$`, 'su');

/**
 * Compares a session with its whole family: the one with its id, and every fork of that. So the
 * same histories are kept in whatever order they arrive, and from whichever machine.
 * The caller holds a transaction.
 */
export function merge(store: Store, session: Session, summary: Summary): Merged {
  const root = session.id.replace(FORK_SUFFIX, '');
  const family = familyOf(store, root).map((kept) => ({
    kept,
    shared: sharedEvents(kept, session),
  }));
  const known = family.find(({ shared }) => shared === session.events.length)?.kept;
  if (known) {
    // A student answers after the last move, perhaps after their session was first collected.
    const { lesson, updatedAt } = session;
    if (lesson?.reflection && updatedAt > known.updatedAt)
      store.sessions.annotate(known.id, { lesson, updatedAt });
    return 'skipped';
  }

  const earlier = family.find(({ kept, shared }) => shared === kept.events.length)?.kept;
  if (earlier) {
    const annotations = {
      notes: earlier.notes || session.notes,
      group: earlier.group || session.group,
      starred: earlier.starred || session.starred,
    };
    store.sessions.put({ ...earlier, ...session, ...annotations, id: earlier.id }, summary);
    return 'replaced';
  }

  // Named after its history up to where it parts from the others, which playing on never changes.
  const parting = Math.max(-1, ...family.map(({ shared }) => shared)) + 1;
  let { id } = session;
  for (let attempt = 0; family.some(({ kept }) => kept.id === id); attempt++) {
    const history = canonical([session.setup, session.events.slice(0, parting).map(eventKey)]);
    id = `${root}~${digest(`${attempt} ${history}`, FORK_DIGITS)}`;
  }
  store.sessions.put({ ...session, id }, summary);
  return id === session.id ? 'new' : 'forked';
}

function familyOf({ db, sessions }: Store, root: string): Session[] {
  return statement<[{ root: string }], string>(
    db,
    "SELECT id FROM sessions WHERE id = :root OR (id > :root || '~' AND id < :root || '~g')",
  )
    .pluck()
    .all({ root })
    .filter((id) => id === root || id.replace(FORK_SUFFIX, '') === root)
    .flatMap((id) => sessions.find(id) ?? []);
}

/** How many events two sessions begin with in common, or −1 if even their set-ups differ. */
function sharedEvents(a: Session, b: Session): number {
  if (canonical(a.setup) !== canonical(b.setup)) return -1;
  const length = Math.min(a.events.length, b.events.length);
  let shared = 0;
  while (shared < length && eventKey(a.events[shared]) === eventKey(b.events[shared])) shared++;
  return shared;
}
