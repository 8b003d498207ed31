import { z } from 'zod';
import { filterSchema } from '../../../db/history/filter';
import { SEPARATORS } from '../../../engine/formats/csv';
import { unsettle } from '../../base/failure';
import { newStopFlag, raise } from '../../base/progress';
import type { Context } from '../../app/context';
import { askOpenPaths, askSavePath, fileNameFor, localSeparator } from '../../app/file-dialogs';
import { findSession } from '../../app/sessions';
import { fileStem, FORMATS } from '../transfer/export';
import { withStorageLock } from '../lock';
import { handler } from '../../gateway/handler';

export function transferHandlers(context: Context) {
  const { dataDir } = context.options;

  return {
    'transfer.import': handler(z.void(), async () => {
      const paths = await askOpenPaths(context.window, ['json', 'zip', 'sqlite'], true);
      if (paths.length === 0) return null;
      const stop = newStopFlag();
      return context.jobs.run(
        'import',
        async (gauge) =>
          unsettle(
            await withStorageLock(() =>
              context.workers.run('importFiles', { dataDir, paths, gauge, stop, byHand: true }),
            ),
          ),
        { stop: () => raise(stop), flawed: ({ failed }) => failed > 0 },
      );
    }),

    /** What an export would hold, and how this computer's spreadsheets want it. */
    'transfer.survey': handler(filterSchema, (filter) => ({
      count: context.store.history.count(filter),
      separator: localSeparator(context),
    })),

    'transfer.separator': handler(z.void(), () => localSeparator(context)),

    'transfer.export': handler(
      z.object({
        filter: filterSchema,
        id: z.string().optional(),
        format: z.enum(FORMATS),
        separator: z.enum(SEPARATORS).optional(),
      }),
      async (request) => {
        const { id, format } = request;
        // So that one computer's export does not offer to replace another's on the same stick.
        const moment = new Date().toLocaleString('sv');
        const name =
          id === undefined
            ? fileNameFor(
                `${request.filter.group ?? ''} ${moment}`,
                `sessions.${format === 'json' ? 'zip' : format}`,
              )
            : `session-${fileStem(findSession(context, id))}.${format}`;
        const path = await askSavePath(context.window, name);
        if (!path) return null;
        const stop = newStopFlag();
        const report = await context.jobs.run(
          'export',
          async (gauge) =>
            unsettle(
              await withStorageLock(() =>
                context.workers.run('exportFile', { ...request, dataDir, path, gauge, stop }),
              ),
            ),
          { stop: () => raise(stop), flawed: (report) => !!report?.failed },
        );
        return report && path;
      },
    ),
  };
}
