import { z } from 'zod';
import { eventSchema } from '../../../engine/core/events';
import { replay } from '../../../engine/games/games';
import { remarkSchema, type StudyEntry } from '../../../engine/games/study';
import { LINE_LIMITS } from '../../../engine/records/lines';
import { MAX_EVENTS } from '../../../engine/records/session-file';
import {
  dropping,
  keeping,
  remarksOf,
  sizeOfVariations,
  variationsOf,
} from '../../../engine/records/study';
import type { Context } from '../../app/context';
import { findSession } from '../../app/sessions';
import { AppError } from '../../base/failure';
import { handler } from '../../gateway/handler';

/** Its events are from the start of the session. */
const variationSchema = z.object({ id: z.string(), events: z.array(eventSchema).max(MAX_EVENTS) });

export function studyHandlers(context: Context) {
  function change(id: string, changes: StudyEntry[]): void {
    if (!context.store.sessions.study(id, changes))
      throw new AppError('not-found', `There is no session ${id}.`);
  }

  return {
    'study.open': handler(z.string(), (id) => {
      const session = findSession(context, id);
      const variations = variationsOf(session).map(({ events }) => events);
      return { remarks: remarksOf(session), variations };
    }),

    'study.remark': handler(z.object({ id: z.string(), remark: remarkSchema }), ({ id, remark }) =>
      change(id, [remark]),
    ),

    'study.keep': handler(variationSchema, ({ id, events }) => {
      const session = findSession(context, id);
      // Either way, the session could be exported but never imported.
      replay(session.setup, events);
      if (sizeOfVariations(session) + events.length > LINE_LIMITS.events)
        throw new AppError('invalid', { code: 'sessionFull', limit: LINE_LIMITS.events });
      change(id, keeping(session, events));
    }),

    'study.drop': handler(variationSchema, ({ id, events }) =>
      change(id, dropping(findSession(context, id), events)),
    ),
  };
}
