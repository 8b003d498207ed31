import type { BrowserWindow } from 'electron';
import { log } from '../base/log';
import { Backoff } from './backoff';

/**
 * Reloads a renderer that has died, and kills one that has hung. The address holds the screen
 * being shown, so a reload returns to it.
 */
export function watchRenderer(window: BrowserWindow, unattended: () => boolean): void {
  const contents = window.webContents;
  const backoff = new Backoff();
  // With someone at the machine, silence counts only once Chromium says their input is ignored.
  let ignoringInput = false;
  window.on('unresponsive', () => (ignoringInput = true));
  window.on('responsive', () => (ignoringInput = false));

  // The page is opened before the services, and may have died already.
  if (contents.isCrashed()) contents.reload();
  contents.on('render-process-gone', (_event, { reason }) => {
    log.warn(`The renderer has gone (${reason}).`);
    ignoringInput = false;
    setTimeout(() => window.isDestroyed() || contents.reload(), backoff.gone());
  });

  function kill(): void {
    log.warn('The renderer has hung.');
    // Killed outright: asking it to crash can take seconds while the system writes a core dump.
    const pid = contents.getOSProcessId();
    if (pid > 0) process.kill(pid, 'SIGKILL');
  }

  async function ask(): Promise<void> {
    // Of the frame, which unlike the contents does not wait for the page to finish loading.
    await contents.mainFrame.executeJavaScript('0');
    backoff.answered();
  }

  const pulse = setInterval(() => {
    if (!unattended() && !ignoringInput) backoff.answered();
    else if (backoff.tick()) kill();
    else if (!contents.isCrashed()) ask().catch(() => undefined);
  }, 1000);
  contents.on('destroyed', () => clearInterval(pulse));
}
