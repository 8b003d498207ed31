import { z } from 'zod';
import { filterSchema } from '../../db/filter';
import { summaryOf } from '../../db/keep';
import { annotateLines, linesOf } from '../../db/lines';
import { annotationsSchema } from '../../engine/games/session';
import { AppError } from '../base/failure';
import type { Context } from '../services/context';
import { handler } from './handler';

const PAGE = 30;

export function historyHandlers(context: Context) {
  return {
    'history.page': handler(
      z.object({
        filter: filterSchema,
        after: z.object({ startedAt: z.number(), id: z.string() }).optional(),
        /** To list again as many rows as were there before. */
        atLeast: z.int().default(0),
      }),
      ({ filter, after, atLeast }) => {
        const size = Math.max(PAGE, atLeast);
        const found = context.store.history.page({ ...filter, kept: true }, size + 1, after);
        return { sessions: found.slice(0, size), more: found.length > size };
      },
    ),

    /** What was taken back on the way to a session, oldest first, and whether it was itself. */
    'history.lines': handler(z.string(), (id) => {
      const lines = linesOf(context.store.sessions, id);
      const earlier = lines.slice(1).map(({ events, ...head }, index) => {
        const { status, round } = summaryOf({ setup: head.setup, events });
        const partsAt = lines[index].tookBack?.at;
        const undone = events.slice(partsAt);
        return {
          ...head,
          status,
          round,
          partsAt,
          moves: undone.filter(({ type }) => type === 'move').length,
        };
      });
      return { earlier: earlier.reverse(), replaced: context.store.history.isReplaced(id) };
    }),

    'history.facets': handler(z.void(), () => context.store.history.facets()),

    'history.totals': handler(filterSchema, (filter) =>
      context.labourers.runPure('countTotals', { dataDir: context.options.dataDir, filter }),
    ),

    'history.annotate': handler(
      z.object({ id: z.string(), changes: annotationsSchema.partial() }),
      ({ id, changes }) => {
        if (!annotateLines(context.store, id, changes))
          throw new AppError('not-found', `There is no session ${id}.`);
      },
    ),
  };
}
