import type { BrowserWindow } from 'electron';
import type { Store } from '../../db/store';
import type { Exhibit } from '../exhibit/exhibit';
import type { Jobs } from '../jobs/jobs';
import type { Accountant } from '../simulation/accountant';
import type { OddsService } from '../simulation/odds-service';
import type { Runner } from '../simulation/runner';
import type { LaunchOptions } from '../systems/launch-options';
import type { Workers } from '../workers/workers';
import type { Clients } from '../gateway/clients';
import type { Dispatch } from '../gateway/dispatch';
import type { Tables } from '../play/tables';
import type { Maintenance } from './maintenance';

/** What the handlers work with. */
export interface Context {
  options: LaunchOptions;
  /** Replaced by a restore or a repair, so handlers must not hold on to it. */
  store: Store;
  window: BrowserWindow;
  clients: Clients;
  dispatch: Dispatch;
  tables: Tables;
  jobs: Jobs;
  maintenance: Maintenance;
  exhibit: Exhibit;
  /** For moves, apart from the others so that bulk work never holds up a game. */
  moveWorkers: Workers;
  workers: Workers;
  runner: Runner;
  odds: OddsService;
  accountant: Accountant;
}
