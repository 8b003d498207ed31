import { app } from 'electron';
import { z } from 'zod';
import { settingsSchema } from '../../engine/settings';
import type { Context } from '../context';
import { handler } from './handler';

export function appHandlers(context: Context) {
  return {
    'app.about': handler(z.void(), () => ({
      version: app.getVersion(),
      electron: process.versions.electron,
      dataDir: context.options.dataDir,
    })),
    'app.reload': handler(z.void(), () => context.window.webContents.reload()),
    'settings.read': handler(z.void(), () => context.store.settings.read()),
    'settings.change': handler(settingsSchema.partial(), (changes) =>
      context.store.settings.change(changes),
    ),
  };
}
