import { app, type WebContents } from 'electron';
import { paperFor } from '../../engine/formats/region';
import type { OnProgress } from '../base/progress';
import { openHiddenWindow } from '../window/window';
import type { Context } from '../app/context';
import { connectWindow } from '../gateway/ipc';

/** What the page of a sheet says as it is laid out. */
export type LayoutStatus = { share: number } | { ready: true } | { failed: string };

/** Of a hundred parts of the work, those that are done when the sheet is ready to print. */
const LAID_OUT = 60;

/**
 * Makes PDFs, one at a time, each in a hidden window that fetches what it shows. So none depends on
 * the screen that asked for it or holds that screen up, and its memory goes with its window.
 */
export class PdfPrinter {
  private queue: Promise<unknown> = Promise.resolve();
  onStatus: (status: LayoutStatus) => void = () => {};

  constructor(private readonly context: Pick<Context, 'window' | 'clients'>) {}

  print(order: object, onProgress: OnProgress, signal: AbortSignal): Promise<Uint8Array> {
    const pageSize = paperFor(app.getSystemLocale());
    const options = { pageSize, printBackground: true, generateTaggedPDF: true };
    return this.layOut(order, signal, (page) => page.printToPDF(options), onProgress);
  }

  /** Gives `use` the sheet's page once it is ready. */
  layOut<Result>(
    order: object,
    signal: AbortSignal,
    use: (page: WebContents) => Promise<Result>,
    onProgress: OnProgress = () => {},
  ): Promise<Result> {
    const made = this.queue.then(() => this.make(order, signal, use, onProgress));
    this.queue = made.catch(() => {});
    return made;
  }

  private async make<Result>(
    order: object,
    signal: AbortSignal,
    use: (page: WebContents) => Promise<Result>,
    onProgress: OnProgress,
  ): Promise<Result> {
    signal.throwIfAborted();
    const hidden = openHiddenWindow(new URLSearchParams({ print: JSON.stringify(order) }));
    const { webContents } = hidden;
    const close = (): void => hidden.destroy();
    connectWindow(this.context.clients, webContents, () => 'staff');
    this.context.window.once('closed', close);
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason));
        webContents.once('render-process-gone', (_event, { reason }) => reject(new Error(reason)));
        this.onStatus = (status) => {
          if ('failed' in status) return reject(new Error(status.failed));
          onProgress({ done: LAID_OUT * ('share' in status ? status.share : 1), total: 100 });
          if ('ready' in status) use(webContents).then(resolve, reject);
        };
      });
    } finally {
      this.context.window.off('closed', close);
      close();
    }
  }
}
