import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { app, nativeImage, type BrowserWindow } from 'electron';
import icon from '../build/resources/icon.png?asset';
import { databaseFile, type Store } from '../db/store';
import { nearestShipped } from '../engine/languages/languages';
import { openStoreSafely } from './storage/backups/recovery';
import { log, openLog } from './base/log';
import { Exhibit } from './exhibit/exhibit';
import { createApi } from './api';
import { createDispatch } from './gateway/dispatch';
import { answerWindows, connectWindow } from './gateway/ipc';
import { reopenKiosk } from './classroom/handlers/kiosk';
import { Tables } from './play/tables';
import { Jobs } from './jobs/jobs';
import { openRoomAtLaunch } from './room/handlers';
import { Accountant } from './simulation/accountant';
import { Runner, warmWorkers } from './simulation/runner';
import { storedOdds } from './simulation/stored-odds';
import { OddsService } from './simulation/odds-service';
import { Clients } from './gateway/clients';
import type { Context } from './app/context';
import { Maintenance } from './app/maintenance';
import { system } from './systems';
import type { LaunchOptions } from './systems/launch-options';
import type { Answerer } from './window/requests';
import { watchRenderer } from './window/watchdog';
import { beginPause, newPause } from './workers/giving-way';
import { Workers } from './workers/workers';

/** Milliseconds within which the first screen is painted. */
const FIRST_SCREEN = 200;

/** A tap moves a piece as the finger lands, and a drag as it lifts. */
const PRESS = /^(touchStart|touchEnd|mouseDown|mouseUp)$/;

function followSystemLanguage({ settings }: Store): void {
  const language = nearestShipped(app.getPreferredSystemLanguages());
  if (language === 'en') return;
  const { exhibit } = settings.read();
  settings.change({ language, exhibit: { ...exhibit, languages: [language, 'en'] } });
}

/** Everything behind the window: the log, the database, the workers and the gateway to them. */
export function startServices(window: BrowserWindow, options: LaunchOptions): Answerer {
  openLog(options.dataDir);
  // Logged, and not shown in a dialog that nobody in a gallery could dismiss.
  process.on('uncaughtException', (error) => log.error(error));
  process.on('unhandledRejection', (error) => log.error(error));

  const isFirstStart = !existsSync(databaseFile(options.dataDir));
  const { store, recovery } = openStoreSafely(options.dataDir);
  if (isFirstStart && !recovery) followSystemLanguage(store);
  const exhibit = new Exhibit(
    window,
    () => context.store.pin.isSet,
    () => context.store.settings.read().keys,
  );
  const clients = new Clients();
  connectWindow(clients, window.webContents, () => (exhibit.unattended ? 'visitor' : 'staff'));
  const threads = availableParallelism();
  const moveWorkers = new Workers(1);
  const pause = newPause();
  window.webContents.on('input-event', (_, { type }) => PRESS.test(type) && beginPause(pause));
  const bulk = (some: Workers): Workers => some.yielding(system.bulkNiceness, pause);
  const workers = bulk(new Workers(threads));
  const jobs = new Jobs((list) => clients.broadcast('jobs', list));
  const maintenance = new Maintenance(() => context);
  const runner = new Runner(threads, undefined, bulk(warmWorkers(threads)));
  const odds = new OddsService(
    runner,
    storedOdds(() => context.store),
  );
  const context: Context = {
    maintenance,
    options,
    store,
    window,
    clients,
    dispatch: (...request) => dispatch(...request),
    tables: new Tables(() => context.store.sessions),
    exhibit,
    jobs,
    moveWorkers,
    workers,
    runner,
    odds,
    accountant: new Accountant(odds, runner),
  };
  const { alwaysExhibit, exhibitLeftOpen } = store.settings.read();
  if (store.settings.station.locked) reopenKiosk(context);
  else if (options.kiosk || alwaysExhibit || exhibitLeftOpen) exhibit.enter();
  if (exhibit.locked && !store.pin.isSet)
    console.warn(
      `There is no staff PIN. Set one with: citizens-chess set-pin DIGITS --data-dir "${options.dataDir}"`,
    );
  watchRenderer(window, () => exhibit.unattended);
  const dispatch = createDispatch(createApi(context), (request) => maintenance.guard(request));
  if (options.room)
    openRoomAtLaunch(context).then(console.log, (error: Error) => {
      console.error(error.message);
      app.exit(1);
    });
  maintenance.start();
  app.on('will-quit', () => context.store.db.close());

  // Not before the first screen has had its answers.
  setTimeout(() => {
    log.info(
      `Version ${app.getVersion()} started${exhibit.open ? ' as an exhibit' : ''}.`,
      recovery ?? '',
    );
    // X11 drops an icon that is too large.
    if (system.windowNeedsIcon && !window.isDestroyed())
      window.setIcon(nativeImage.createFromPath(icon).resize({ width: 128 }));
  }, FIRST_SCREEN);
  return answerWindows(dispatch);
}
