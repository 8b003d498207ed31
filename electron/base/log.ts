import { join } from 'node:path';
import log from 'electron-log/node';

/** At this size the log becomes `app.old.log`, replacing the last one, and a new one starts. */
const MAX_LOG_BYTES = 1024 * 1024;

export function openLog(dataDir: string): void {
  // Unnamed, it looks for a package.json in the working folder, and writes nothing without one.
  log.transports.file.setAppName('citizens-chess');
  log.transports.file.resolvePathFn = () => join(dataDir, 'logs', 'app.log');
  log.transports.file.maxSize = MAX_LOG_BYTES;
  log.transports.console.level = 'warn';
}

export { log };
