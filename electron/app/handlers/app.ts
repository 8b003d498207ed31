import { app } from 'electron';
import { z } from 'zod';
import { checkFigures } from '../../../engine/exhibit/real-lives';
import { settingsSchema } from '../../../engine/exhibit/settings';
import type { Context } from '../context';
import { handler, onlookerHandler } from '../../gateway/handler';

export function appHandlers(context: Context) {
  return {
    'app.about': handler(z.void(), () => ({
      version: app.getVersion(),
      electron: process.versions.electron,
      dataDir: context.options.dataDir,
    })),
    // Chromium does not name Orca as one, but only a screen reader asks for these properties.
    'app.screenReader': onlookerHandler(z.void(), () =>
      app
        .getAccessibilitySupportFeatures()
        .some((feature) => ['screenReader', 'extendedProperties'].includes(feature)),
    ),
    'app.reload': handler(z.void(), () => context.window.webContents.reload()),
    'settings.read': onlookerHandler(z.void(), () => context.store.settings.read()),
    // The branding has checks of its own, in `branding.save`.
    'settings.change': handler(settingsSchema.omit({ voice: true }).partial(), (changes) => {
      if (changes.realLives) checkFigures(changes.realLives);
      context.store.settings.change(changes);
      context.clients.broadcast('settings', context.store.settings.read());
    }),
  };
}
