import { z } from 'zod';
import * as shipped from '../../engine/games/registry';
import { hill, hillSetup } from './hill';

export const MODULES = { ...shipped.MODULES, hill };
export const setupSchema = z.discriminatedUnion('game', [
  ...shipped.setupSchema.options,
  hillSetup,
]);
