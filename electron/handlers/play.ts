import { randomInt, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { setupSchema, startGame } from '../../engine/games';
import { MAX_SEED, playersSchema, seedSchema } from '../../engine/session';
import { summarise } from '../../engine/summary';
import type { Context } from '../context';
import { AppError } from '../failure';
import { intentSchema, LiveSession } from '../live-session';
import { handler } from './handler';

const OFFERED_TO_CONTINUE = 3;

export function playHandlers(context: Context) {
  let live: LiveSession | null = null;

  function open(id: string): LiveSession {
    const session = context.store.sessions.find(id);
    if (!session) throw new AppError('not-found', `There is no session ${id}.`);
    live = new LiveSession(session, context.store.sessions, context.thinkers);
    return live;
  }

  const current = (id: string): LiveSession => (live?.session.id === id ? live : open(id));

  return {
    'play.unfinished': handler(z.void(), () =>
      context.store.sessions.unfinished(OFFERED_TO_CONTINUE),
    ),

    'play.start': handler(
      z.object({ setup: setupSchema, players: playersSchema, seed: seedSchema.optional() }),
      ({ setup, players, seed = context.options.seed ?? randomInt(MAX_SEED + 1) }) => {
        const id = randomUUID();
        const now = Date.now();
        context.store.sessions.add(
          { id, setup, players, seed, startedAt: now, updatedAt: now, events: [] },
          summarise(startGame(setup).story()),
        );
        return id;
      },
    ),

    'play.open': handler(z.string(), (id) => open(id).view()),

    'play.act': handler(
      z.object({ id: z.string(), at: z.int().min(0), intent: intentSchema }),
      async ({ id, at, intent }) => {
        const table = current(id);
        await table.act(at, intent);
        return table.view(at);
      },
    ),

    'play.hint': handler(z.string(), (id) => current(id).suggest('master')),
  };
}
