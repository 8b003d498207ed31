import type { Store } from '../db/store';
import type { LaunchOptions } from './launch-options';

/** What the handlers work with. */
export interface Context {
  options: LaunchOptions;
  store: Store;
}
