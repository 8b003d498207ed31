import type { Context } from './context';
import { appHandlers } from './handlers/app';
import { backupHandlers } from './handlers/backups';
import { classroomHandlers } from './handlers/classroom';
import { exhibitHandlers } from './handlers/exhibit';
import { historyHandlers } from './handlers/history';
import { playHandlers } from './handlers/play';
import { printHandlers } from './handlers/print';
import { reviewHandlers } from './handlers/review';
import { scenarioHandlers } from './handlers/scenarios';
import { simulatorHandlers } from './handlers/simulator';
import { staffHandlers } from './handlers/staff';
import { transferHandlers } from './handlers/transfer';

export function createApi(context: Context) {
  return {
    ...appHandlers(context),
    ...playHandlers(context),
    ...simulatorHandlers(context),
    ...historyHandlers(context),
    ...reviewHandlers(context),
    ...transferHandlers(context),
    ...backupHandlers(context),
    ...scenarioHandlers(context),
    ...classroomHandlers(context),
    ...exhibitHandlers(context),
    ...staffHandlers(context),
    ...printHandlers(context),
  };
}

/** Everything the window may ask for. The renderer takes its types from here. */
export type Api = ReturnType<typeof createApi>;
