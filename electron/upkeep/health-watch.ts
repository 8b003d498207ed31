import { statfsSync, writeFileSync } from 'node:fs';
import { app, powerMonitor } from 'electron';
import { unlessDamaged } from '../../db/base/damage';
import { DAY, isRestart, type Facts } from '../exhibit/health';
import type { Context } from '../app/context';
import { messageOf, settle } from '../base/failure';
import { log } from '../base/log';
import { HEARTBEAT, readNews, statusFile, type News } from '../exhibit/status-file';
import type { Wall } from '../exhibit/wall';
import { saveWhole } from '../files/save-whole';
import type { CardPrinter } from '../printing/card-printer';
import { listBackups } from '../storage/backups/backup-files';
import type { Caretaker } from './caretaker';

/** More than anyone needs to be told of, from a window that fails all day. */
const MOST_RESTARTS = 500;

/** Gathers the facts of the exhibit's health, and keeps them where `status` can read them. */
export class HealthWatch {
  voiceless: Facts['voiceless'] = null;
  private restarts: number[] = [];
  private touched: number | null = null;
  private since: number | null = null;
  /** Null on a machine that has never been an exhibit, which is spared the writing. */
  private last: News | null = null;
  private writing = Promise.resolve();

  constructor(
    private readonly context: Context,
    private readonly parts: { wall: Wall; caretaker: Caretaker; printer: CardPrinter },
  ) {
    const { exhibit, options, window } = context;
    const read = settle(() => readNews(options.dataDir));
    if ('value' in read && read.value) this.recall(read.value);

    const follow = (): void => {
      this.since = exhibit.open ? (this.since ?? Date.now()) : null;
      this.publish();
    };
    exhibit.events.on('lock', follow);
    // After the caretaker has heard of it, and ended any rest.
    exhibit.events.on('reset', () => this.last?.facts.resting && this.publish());
    exhibit.events.on('begin', () => {
      if (exhibit.open && exhibit.unattended) this.touched = Date.now();
    });
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (exhibit.open && reason !== 'clean-exit') this.noteRestart();
    });
    setInterval(() => this.beat(), HEARTBEAT).unref();
    powerMonitor.on('resume', () => this.beat());
    app.on('will-quit', () => this.signOff());
    // Once the window has had its start.
    setImmediate(follow);
  }

  facts(): Facts {
    const { store, options, maintenance } = this.context;
    const { wall, caretaker, printer } = this.parts;
    const { hours, wallDisplay } = store.settings.read();
    const { bavail, bsize } = statfsSync(options.dataDir);
    const backups = settle(() => listBackups(options.dataDir));
    return {
      hours,
      since: this.since,
      resting: caretaker.resting,
      hasPin: unlessDamaged(() => store.pin.isSet) ?? true,
      backup: {
        at: 'value' in backups ? (backups.value[0]?.time ?? null) : null,
        failing: maintenance.missed !== null,
        repaired: Boolean(unlessDamaged(() => store.settings.recovery)),
      },
      freeBytes: bavail * bsize,
      wall: wall.showing ? 'showing' : options.wall || wallDisplay !== null ? 'missing' : 'none',
      voiceless: this.voiceless,
      printer: printer.state,
      restarts: this.restarts,
      touched: this.touched,
    };
  }

  /** In turn, so that older news never lands on newer. */
  publish(): void {
    const { exhibit, maintenance, options } = this.context;
    if (!exhibit.open && !this.last) return;
    this.writing = this.writing
      .then(async () => {
        const facts = await maintenance.guard(async () => this.facts());
        this.last = { at: Date.now(), pid: process.pid, facts };
        await saveWhole(statusFile(options.dataDir), JSON.stringify(this.last));
      })
      .catch((error: unknown) => log.warn(`The status was not written: ${messageOf(error)}`));
  }

  private beat(): void {
    if (!this.context.exhibit.open) return;
    void this.parts.printer.look().finally(() => this.publish());
    void this.parts.caretaker.tend();
  }

  private recall(news: News): void {
    const { at, pid, facts } = (this.last = news);
    ({ restarts: this.restarts, touched: this.touched } = facts);
    if (pid !== null && facts.since !== null && isRestart(facts.hours, at, Date.now()))
      this.noteRestart();
  }

  private noteRestart(): void {
    const now = Date.now();
    this.restarts = [...this.restarts.filter((at) => now - at < DAY), now].slice(-MOST_RESTARTS);
  }

  /** At once, since nothing waits for a promise now. A torn file is read as no news. */
  private signOff(): void {
    const { last, restarts, touched } = this;
    if (!last) return;
    const news: News = { at: Date.now(), pid: null, facts: { ...last.facts, restarts, touched } };
    settle(() => writeFileSync(statusFile(this.context.options.dataDir), JSON.stringify(news)));
  }
}
