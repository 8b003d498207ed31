/** The one place in the engine that knows which games exist. */
import { z } from 'zod';
import { bartleby, bartlebySetup } from './bartleby';
import { citizens, citizensSetup } from './citizens';

export const MODULES = { citizens, bartleby };
export const setupSchema = z.discriminatedUnion('game', [citizensSetup, bartlebySetup]);
