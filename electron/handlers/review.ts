import { z } from 'zod';
import { eventSchema } from '../../engine/events';
import { setupSchema } from '../../engine/games';
import { newSession, withoutNames, type Session } from '../../engine/session';
import { lifeSeed } from '../../engine/simulation/tally';
import type { Context } from '../context';
import { begin, findSession, recordingOf } from '../sessions';
import { handler } from './handler';
import { experimentSchema } from './simulator';

/** A stored session, or one life of a simulation, which is lived again and never stored. */
const sourceSchema = z.union([
  z.object({ id: z.string() }),
  experimentSchema.extend({ life: z.int().min(0) }),
]);

export function reviewHandlers(context: Context) {
  async function fetch(source: z.infer<typeof sourceSchema>): Promise<Session> {
    if ('id' in source) return findSession(context, source.id);
    const { scenario, levels, seed, life } = source;
    return newSession(
      {
        id: '',
        setup: { game: 'citizens', scenario },
        players: {
          white: { name: '', level: levels.xin },
          black: { name: '', level: levels.entropy },
        },
        seed: lifeSeed(seed, life),
        events: await context.labourers.runPure('recordLife', source),
      },
      Date.now(),
    );
  }

  return {
    'review.open': handler(sourceSchema, async (source) => recordingOf(await fetch(source))),

    'review.assess': handler(
      z.object({ setup: setupSchema, events: z.array(eventSchema), from: z.int().min(0) }),
      (task) => context.labourers.runPure('assessMoves', task),
    ),

    // The seed is kept, so that a different choice meets the same luck.
    'review.branch': handler(
      z.object({ source: sourceSchema, at: z.int().min(0) }),
      async ({ source, at }) => {
        const { id, setup, seed, events, group, ...head } = await fetch(source);
        // A branch is no part of the group, so erasing the group's names would not reach it.
        const players = group ? withoutNames(head.players) : head.players;
        const unattended = players.white.level && players.black.level;
        return begin(context, {
          setup,
          seed,
          players: unattended ? { ...players, white: { name: '' } } : players,
          events: events.slice(0, at),
          ...(id && { branchedFrom: { id, at } }),
        });
      },
    ),
  };
}
