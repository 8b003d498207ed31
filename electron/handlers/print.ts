import { z } from 'zod';
import type { Context } from '../context';
import { saveAs } from '../file-dialogs';
import { handler } from './handler';

export function printHandlers({ window }: Context) {
  return {
    // The window lays out the sheet first; its print styles hide everything else.
    'print.pdf': handler(z.enum(['session', 'debrief', 'worksheet']), async (name) => {
      const pdf = await window.webContents.printToPDF({
        pageSize: 'A4',
        printBackground: true,
        generateTaggedPDF: true,
      });
      return saveAs(window, `${name}.pdf`, pdf);
    }),
  };
}
