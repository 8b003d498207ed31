import { z } from 'zod';
import { binLines, bringBackLines, replaces } from '../../db/lines';
import { AppError } from '../base/failure';
import type { Context } from '../services/context';
import { handler } from './handler';

export function binHandlers(context: Context) {
  return {
    'history.delete': handler(z.string(), (id) => {
      if (!binLines(context.store, id, Date.now()))
        throw new AppError('not-found', `There is no session ${id}.`);
    }),

    'history.undelete': handler(z.string(), (id) => bringBackLines(context.store, id)),

    'bin.list': handler(z.void(), () => {
      const binned = context.store.bin.list();
      const later = binned.filter(({ tookBack }) => tookBack);
      return binned.filter((line) => !later.some((each) => replaces(each, line)));
    }),

    'bin.empty': handler(z.void(), () => context.store.bin.empty()),
  };
}
