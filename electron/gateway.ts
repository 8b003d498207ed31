import { ipcMain } from 'electron';
import { CALL_CHANNEL } from './channels';
import type { Context } from './context';
import { AppError, describeFailure, type Settled } from './failure';
import type { Handler } from './handlers/handler';
import { log } from './log';
import { ORIGIN } from './protocol';

/** The only way in from the window. It checks who asks; each handler checks what is asked. */
export function openGateway({ window, exhibit }: Context, handlers: Record<string, Handler>): void {
  ipcMain.handle(
    CALL_CHANNEL,
    async (event, name: unknown, payload: unknown): Promise<Settled<unknown>> => {
      try {
        const frame = event.senderFrame;
        if (frame !== window.webContents.mainFrame || frame.origin !== ORIGIN) {
          throw new AppError('invalid', 'The request did not come from the app’s window.');
        }
        if (typeof name !== 'string' || !Object.hasOwn(handlers, name)) {
          throw new AppError('invalid', 'There is no such request.');
        }
        if (!exhibit.allows(name)) throw new AppError('invalid', 'That needs the staff PIN.');
        return { value: await handlers[name].run(payload) };
      } catch (error) {
        const failure = describeFailure(error);
        if (failure.code !== 'invalid') log.warn(`${name} failed:`, error);
        return { failure };
      }
    },
  );
}
