import type { Context } from '../context';
import { messageOf, unsettle } from '../failure';
import { log } from '../log';
import { inTurn } from '../transfer/turns';

const AFTER_START = 20_000;
const INTERVAL = 15 * 60_000;

/** Backs up on a timer rather than on quitting, since a kiosk is switched off at the wall. */
export function scheduleBackups({ options: { dataDir }, labourers }: Context): void {
  async function backUp(first: boolean): Promise<void> {
    try {
      unsettle(await inTurn(() => labourers.run('backUpOnSchedule', { dataDir, first })));
    } catch (error) {
      log.error(`No backup was made: ${messageOf(error)}`);
    }
    setTimeout(backUp, INTERVAL, false).unref();
  }
  setTimeout(backUp, AFTER_START, true).unref();
}
