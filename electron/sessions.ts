import { randomInt, randomUUID } from 'node:crypto';
import { replay } from '../engine/games';
import { MAX_SEED, newSession, type Session } from '../engine/session';
import { summarise } from '../engine/summary';
import type { Context } from './context';
import { AppError } from './failure';

export function findSession({ store }: Context, id: string): Session {
  const session = store.sessions.find(id);
  if (!session) throw new AppError('not-found', `There is no session ${id}.`);
  return session;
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
  keep(context, session);
  return session.id;
}
