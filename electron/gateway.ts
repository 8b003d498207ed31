import { ipcMain, type BrowserWindow } from 'electron';
import { CALL_CHANNEL } from './channels';
import { AppError, describeFailure, type Failure } from './failure';
import type { Handler } from './handlers/handler';
import { ORIGIN } from './protocol';

export type Answer<Value = unknown> = { value: Value } | { failure: Failure };

/** The only way in from the window. It checks who asks; each handler checks what is asked. */
export function openGateway(window: BrowserWindow, handlers: Record<string, Handler>): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, payload: unknown): Promise<Answer> => {
    try {
      const frame = event.senderFrame;
      if (frame !== window.webContents.mainFrame || frame.origin !== ORIGIN) {
        throw new AppError('invalid', 'The request did not come from the app’s window.');
      }
      if (typeof name !== 'string' || !Object.hasOwn(handlers, name)) {
        throw new AppError('invalid', 'There is no such request.');
      }
      return { value: await handlers[name].run(payload) };
    } catch (error) {
      return { failure: describeFailure(error) };
    }
  });
}
