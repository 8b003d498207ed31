import type { Context } from './context';
import { appHandlers } from './handlers/app';
import { playHandlers } from './handlers/play';
import { simulatorHandlers } from './handlers/simulator';

/** Everything the window may ask for. The renderer takes its types from here. */
export type Api = ReturnType<typeof appHandlers> &
  ReturnType<typeof playHandlers> &
  ReturnType<typeof simulatorHandlers>;

export function createApi(context: Context): Api {
  return { ...appHandlers(context), ...playHandlers(context), ...simulatorHandlers(context) };
}
