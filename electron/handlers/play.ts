import { z } from 'zod';
import { setupSchema } from '../../engine/games';
import { playersSchema, seedSchema } from '../../engine/session';
import type { Context } from '../context';
import { intentSchema, LiveSession } from '../live-session';
import { begin, findSession } from '../sessions';
import { handler } from './handler';

const OFFERED_TO_CONTINUE = 3;

export function playHandlers(context: Context) {
  let live: LiveSession | null = null;

  function open(id: string): LiveSession {
    live = new LiveSession(findSession(context, id), context.store.sessions, context.thinkers);
    return live;
  }

  const current = (id: string): LiveSession =>
    live?.session.id === id && live.store === context.store.sessions ? live : open(id);

  return {
    'play.unfinished': handler(z.void(), () =>
      context.store.history.unfinished(OFFERED_TO_CONTINUE),
    ),

    'play.start': handler(
      z.object({ setup: setupSchema, players: playersSchema, seed: seedSchema.optional() }),
      (fields) => begin(context, fields),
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
