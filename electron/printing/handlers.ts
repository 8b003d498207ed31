import { z } from 'zod';
import { periodSchema } from '../../engine/exhibit/period';
import { languageSchema } from '../../engine/languages/languages';
import type { Context } from '../app/context';
import { askSavePath } from '../app/file-dialogs';
import type { PdfPrinter } from './pdf-printer';
import { sessionSourceSchema } from '../history/session-source';
import { saveWhole } from '../files/save-whole';
import { handler } from '../gateway/handler';

/** All that is needed to make a PDF from nothing. */
const sheetSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('session'), source: sessionSourceSchema }),
  z.object({ name: z.literal('debrief'), lesson: z.string(), chosen: z.array(z.string()) }),
  z.object({ name: z.literal('worksheet'), lesson: z.string() }),
  z.object({ name: z.literal('visitor-report'), period: periodSchema }),
]);

export function printHandlers(context: Context, printer: PdfPrinter) {
  return {
    'print.pdf': handler(
      z.object({ sheet: sheetSchema, language: languageSchema }),
      async (order) => {
        const path = await askSavePath(context.window, `${order.sheet.name}.pdf`);
        if (!path) return null;
        const stop = new AbortController();
        const { stopped } = await context.jobs.runStoppable(
          'pdf',
          stop,
          async (report) => saveWhole(path, await printer.print(order, report, stop.signal)),
          (stopped) => ({ path, stopped }),
        );
        return stopped ? null : path;
      },
    ),

    'print.tell': handler(
      z.union([
        z.object({ share: z.number() }),
        z.object({ ready: z.literal(true) }),
        z.object({ failed: z.string() }),
      ]),
      (status) => printer.onStatus(status),
    ),
  };
}
