import type { BrowserWindow } from 'electron';
import { log } from './log';

/** Milliseconds. A renderer that has lived `settled` is no longer part of a run of crashes. */
const RELOAD = { first: 100, longest: 3000, settled: 30_000 };
const PULSE_EVERY = 250;
/** Missed pulses are counted, not timed, so that a machine waking from sleep is not taken for hung. */
const PULSES_MISSED = 10;

/**
 * Reloads a renderer that has died, and kills one that has hung while `unattended`. The address
 * holds the screen being shown, so a reload returns to it.
 */
export function watchRenderer(window: BrowserWindow, unattended: () => boolean): void {
  const contents = window.webContents;
  let crashes = 0;
  let lastCrash = 0;
  let missed = 0;
  let loaded = false;

  contents.on('did-finish-load', () => ([loaded, missed] = [true, 0]));
  contents.on('render-process-gone', (_event, { reason }) => {
    log.warn(`The renderer has gone (${reason}).`);
    loaded = false;
    crashes = Date.now() - lastCrash > RELOAD.settled ? 0 : crashes + 1;
    lastCrash = Date.now();
    setTimeout(
      () => window.isDestroyed() || contents.reload(),
      Math.min(RELOAD.first * 2 ** crashes, RELOAD.longest),
    );
  });

  function kill(): void {
    log.warn('The renderer has hung.');
    loaded = false;
    // Killed outright: asking it to crash can take seconds while the system writes a core dump.
    const pid = contents.getOSProcessId();
    if (pid > 0) process.kill(pid, 'SIGKILL');
  }

  const pulse = setInterval(() => {
    if (!loaded || !unattended()) return void (missed = 0);
    if (missed === 0)
      contents.executeJavaScript('0').then(
        () => (missed = 0),
        () => (missed = 0),
      );
    if (++missed > PULSES_MISSED) kill();
  }, PULSE_EVERY);
  // With someone at the machine, Chromium's own slower judgement is enough.
  window.on('unresponsive', kill);
  contents.on('destroyed', () => clearInterval(pulse));
}
