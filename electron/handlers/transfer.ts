import { z } from 'zod';
import { filterSchema } from '../../db/filter';
import type { Context } from '../context';
import { unsettle, type Settled } from '../failure';
import { askOpenPaths, askSavePath, fileNameFor } from '../file-dialogs';
import { findSession } from '../sessions';
import { fileStem, FORMATS } from '../transfer/export';
import { newGauge, readGauge, type Gauge } from '../transfer/progress';
import { inTurn } from '../transfer/turns';
import { handler } from './handler';

export function transferHandlers(context: Context) {
  const { dataDir } = context.options;
  /** Of the transfer under way, then of any that wait their turn. */
  const gauges: Gauge[] = [];

  async function watched<Result>(job: (gauge: Gauge) => Promise<Settled<Result>>): Promise<Result> {
    const gauge = newGauge();
    gauges.push(gauge);
    try {
      return unsettle(await inTurn(() => job(gauge)));
    } finally {
      gauges.shift();
    }
  }

  return {
    'transfer.import': handler(z.void(), async () => {
      const paths = await askOpenPaths(context.window, ['json', 'zip'], true);
      if (paths.length === 0) return null;
      return watched((gauge) => context.labourers.run('importFiles', { dataDir, paths, gauge }));
    }),

    'transfer.export': handler(
      z.object({ filter: filterSchema, id: z.string().optional(), format: z.enum(FORMATS) }),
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
        await watched((gauge) =>
          context.labourers.run('exportFile', { ...request, dataDir, path, gauge }),
        );
        return path;
      },
    ),

    'transfer.progress': handler(z.void(), () => (gauges.length > 0 ? readGauge(gauges[0]) : null)),
  };
}
