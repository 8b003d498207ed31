import type { BrowserWindow } from 'electron';
import type { Store } from '../db/store';
import type { Exhibit } from './exhibit/exhibit';
import type { LaunchOptions } from './launch-options';
import type { Workers } from './workers/workers';

/** What the handlers work with. */
export interface Context {
  options: LaunchOptions;
  /** Replaced when a backup is restored, so handlers must not hold on to it. */
  store: Store;
  window: BrowserWindow;
  exhibit: Exhibit;
  /** For moves, apart from the labourers so that a simulation never holds up a game. */
  thinkers: Workers;
  labourers: Workers;
}
