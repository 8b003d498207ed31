import { z } from 'zod';
import { filterSchema } from '../../db/filter';
import { annotationsSchema, type Session } from '../../engine/session';
import type { Context } from '../context';
import { AppError } from '../failure';
import { findSession, keep } from '../sessions';
import { handler } from './handler';

const PAGE = 30;

export function historyHandlers(context: Context) {
  /** Held for undo, and gone for good once another takes its place or the app closes. */
  let deleted: Session | null = null;

  return {
    'history.page': handler(
      z.object({
        filter: filterSchema,
        after: z.object({ startedAt: z.number(), id: z.string() }).optional(),
      }),
      ({ filter, after }) => {
        const found = context.store.history.page(filter, PAGE + 1, after);
        return { sessions: found.slice(0, PAGE), more: found.length > PAGE };
      },
    ),

    'history.facets': handler(z.void(), () => context.store.history.facets()),

    'history.totals': handler(filterSchema, (filter) =>
      context.labourers.runPure('countTotals', { dataDir: context.options.dataDir, filter }),
    ),

    'history.annotate': handler(
      z.object({ id: z.string(), changes: annotationsSchema.partial() }),
      ({ id, changes }) => {
        if (!context.store.sessions.annotate(id, changes))
          throw new AppError('not-found', `There is no session ${id}.`);
      },
    ),

    'history.delete': handler(z.string(), (id) => {
      const session = findSession(context, id);
      context.store.sessions.remove(id);
      deleted = session;
    }),

    'history.undelete': handler(z.void(), () => {
      if (deleted && !context.store.sessions.find(deleted.id)) keep(context, deleted);
      deleted = null;
    }),
  };
}
