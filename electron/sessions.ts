import { randomInt, randomUUID } from 'node:crypto';
import { EXHIBIT_GROUP } from '../engine/exhibit/visits';
import { replay, type AnyFrame, type Story } from '../engine/games';
import { MAX_SEED } from '../engine/seed';
import { newSession, type Session, type SessionHead } from '../engine/session';
import { summarise } from '../engine/summary';
import type { Context } from './context';
import { AppError } from './failure';

export function findSession({ store, exhibit }: Context, id: string): Session {
  const hidden = exhibit.unattended && !exhibit.sessions.has(id);
  const session = hidden ? null : store.sessions.find(id);
  if (!session) throw new AppError('not-found', `There is no session ${id}.`);
  return session;
}

/** A session with every moment of it worked out, for looking back over. */
export function recordingOf({ events, ...head }: Session): {
  head: SessionHead;
  story: Story;
  frames: AnyFrame[];
} {
  const frames: AnyFrame[] = [];
  const story = replay(head.setup, events, (frame) => frames.push(frame)).story();
  return { head, story, frames };
}

export function keep({ store }: Context, session: Session): void {
  store.sessions.put(
    session,
    summarise(replay(session.setup, session.events).story(), session.events),
  );
}

/** Stores a new session and returns its id. */
export function begin(
  context: Context,
  fields: Pick<Session, 'setup' | 'players'> & Partial<Session>,
): string {
  const seed = fields.seed ?? context.options.seed ?? randomInt(MAX_SEED + 1);
  const session = newSession({ ...fields, seed, id: randomUUID() }, Date.now());
  if (context.exhibit.open) {
    session.group = EXHIBIT_GROUP;
    context.exhibit.sessions.add(session.id);
  }
  keep(context, session);
  return session.id;
}
