import { app } from 'electron';
import { z } from 'zod';
import { makeExhibitFile, parseExhibitFile } from '../../engine/exhibit/settings-file';
import { visitsCsv } from '../../engine/exhibit/visits';
import type { Context } from '../context';
import { setStartAtLogin } from '../exhibit/login-item';
import { openWith, saveAs } from '../file-dialogs';
import { handler } from './handler';

export function staffHandlers(context: Context) {
  return {
    'staff.enter': handler(z.void(), () => context.exhibit.enter()),
    'staff.leave': handler(z.void(), () => context.exhibit.leave()),
    'staff.quit': handler(z.void(), () => void setImmediate(() => app.quit())),

    'staff.startAtLogin': handler(z.boolean(), (startAtLogin) => {
      setStartAtLogin(startAtLogin, context.options.dataDir);
      // macOS passes a login item no arguments, so the setting has to say it too.
      context.store.settings.change({ startAtLogin, ...(startAtLogin && { alwaysExhibit: true }) });
    }),

    'staff.visits': handler(z.void(), () => context.store.visits.byDay()),

    'staff.exportVisits': handler(z.void(), () =>
      saveAs(context.window, 'visits.csv', visitsCsv(context.store.visits.byDay())),
    ),

    'staff.exportSettings': handler(z.void(), () => {
      const { sound, exhibit } = context.store.settings.read();
      const ownScenarios = context.store.scenarios
        .all()
        .filter(({ id }) => exhibit.scenarios.includes(id));
      return saveAs(
        context.window,
        'exhibit-settings.json',
        makeExhibitFile({ sound, exhibit, ownScenarios }),
      );
    }),

    'staff.importSettings': handler(z.void(), async () => {
      const file = await openWith(context.window, parseExhibitFile);
      if (!file) return false;
      const { db, scenarios, settings } = context.store;
      db.transaction(() => {
        for (const { id, content } of file.ownScenarios) scenarios.put(id, content);
        settings.change({ sound: file.sound, exhibit: file.exhibit });
      })();
      return true;
    }),
  };
}
