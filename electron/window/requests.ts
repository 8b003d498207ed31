import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { CALL_CHANNEL } from '../base/channels';

export type Answerer = (event: IpcMainInvokeEvent, name: unknown, payload: unknown) => unknown;

/** Milliseconds. A page that has asked nothing by then may have failed, and needs its watchdog. */
const PATIENCE = 1500;

/**
 * Starts what answers the windows, and holds their requests until it has. That takes this thread,
 * which also serves the page's files, so it waits for the first request: the page then has its
 * files, and runs its scripts on another core meanwhile.
 */
export function answerRequests(start: () => Promise<Answerer>): Promise<Answerer> {
  const wanted = Promise.withResolvers<undefined>();
  const started = wanted.promise.then(start);
  setTimeout(wanted.resolve, PATIENCE, undefined);
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, payload: unknown) => {
    wanted.resolve(undefined);
    return (await started)(event, name, payload);
  });
  return started;
}
