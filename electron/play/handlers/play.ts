import { z } from 'zod';
import { moduleOf, setupSchema } from '../../../engine/games/games';
import { playersSchema, realSchema, seedSchema } from '../../../engine/games/session';
import { AppError } from '../../base/failure';
import { correctEntry } from '../correct';
import { actSchema, type LiveSession, type Seat } from '../live-session';
import { allowsTakeBacks, takeBack } from '../take-back';
import type { Place } from '../tables';
import { perClient } from '../../app/per-client';
import type { Client } from '../../gateway/clients';
import type { Context } from '../../app/context';
import { createSession, findSession, withTwinIfHere } from '../../app/sessions';
import { handler, visitorHandler } from '../../gateway/handler';

const OFFERED_TO_CONTINUE = 3;

export function playHandlers(context: Context) {
  const { tables } = context;
  const placeOf = perClient(
    context,
    ({ device }): Place => ({
      find: (id) => findSession(context, id),
      workers: device?.workers ?? context.moveWorkers,
    }),
    (place) => tables.leave(place),
  );

  /** A computer's twin is resumed beside its original. */
  function seat(id: string, client: Client): Seat {
    const open = (id: string): LiveSession => tables.open(placeOf(client), id);
    let playing = open(id);
    const { twin } = withTwinIfHere(context, playing.session);
    if (twin?.role === 'computer') playing = open(twin.id);
    const view = playing.view();
    return {
      ...view,
      head: withTwinIfHere(context, view.head),
      side: client.device?.sideIn(id),
      takeBacksAllowed: !context.exhibit.locked && allowsTakeBacks(playing.session),
    };
  }

  return {
    'play.unfinished': handler(z.void(), () =>
      // A pair is offered once.
      context.store.history
        .unfinished(4 * OFFERED_TO_CONTINUE)
        .filter(
          ({ twin }, place, all) =>
            twin?.role !== 'computer' &&
            (twin?.role === 'original' || !all.slice(0, place).some(({ id }) => id === twin?.id)),
        )
        .slice(0, OFFERED_TO_CONTINUE),
    ),

    'play.start': visitorHandler(
      z.object({
        setup: setupSchema,
        players: playersSchema,
        unaided: z.boolean().optional(),
        seed: seedSchema.optional(),
        real: realSchema.optional(),
      }),
      (fields) => {
        const { real, setup, players } = fields;
        const fits =
          real !== 'board' ||
          (moduleOf(setup).entersRounds && !players.white.level && !players.black.level);
        if (real && (context.exhibit.locked || !fits))
          throw new AppError('invalid', { code: 'notEntered' });
        return createSession(context, fields);
      },
    ),

    'play.open': visitorHandler(z.string(), seat),

    'play.takeBack': handler(z.string(), (id, client) => {
      if (context.exhibit.locked) throw new AppError('invalid', { code: 'noTakeBack' });
      tables.find(id)?.stop();
      takeBack(context.store, findSession(context, id));
      return seat(id, client);
    }),

    // As with an intent, a repeat is stale.
    'play.correct': visitorHandler(
      z.object({ id: z.string(), at: z.int().min(0) }),
      ({ id, at }, client) => {
        const session = findSession(context, id);
        if (at !== session.events.length) return;
        correctEntry(context.store, session);
        tables.open(placeOf(client), id);
      },
    ),

    'play.act': visitorHandler(actSchema, async ({ id, at, intent }, client) => {
      const playing = tables.current(placeOf(client), id);
      const fresh = at === playing.session.events.length;
      const update = await playing.act(at, intent);
      if (fresh && update.at > at) {
        const last = update.awaiting ? undefined : update.frames.at(-1);
        const ended = last && { ...last, status: playing.view(update.at).story.status };
        const byHand = intent.type === 'move';
        context.exhibit.events.emit('play', playing.session, { byHand, ended });
      }
      return update;
    }),

    // A visitor who follows the arrow must be living the life that the odds describe.
    'play.hint': visitorHandler(z.string(), (id, client) =>
      tables.current(placeOf(client), id).hint(context.exhibit.open),
    ),

    'play.unaided': visitorHandler(
      z.object({ id: z.string(), unaided: z.boolean() }),
      ({ id, unaided }, client) => tables.current(placeOf(client), id).setUnaided(unaided),
    ),

    'play.stop': visitorHandler(z.string(), (id) => tables.find(id)?.stop()),
  };
}
