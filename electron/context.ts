import type { BrowserWindow } from 'electron';
import type { Store } from '../db/store';
import type { LaunchOptions } from './launch-options';
import type { Workers } from './workers/workers';

/** What the handlers work with. */
export interface Context {
  options: LaunchOptions;
  store: Store;
  window: BrowserWindow;
  /** For moves, apart from the labourers so that a simulation never holds up a game. */
  thinkers: Workers;
  labourers: Workers;
}
