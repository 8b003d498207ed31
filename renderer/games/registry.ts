/** The one place in the window that knows which games exist. */
import type { Presenters } from '../table/presenter';
import { bartleby } from './bartleby/presenter';
import { citizens } from './citizens/presenter';

export const PRESENTERS: Presenters = { citizens, bartleby };
