import { join } from 'node:path';
import log from 'electron-log/node';

/** At this size the log becomes `app.old.log`, replacing the last one, and a new one starts. */
const MAX_LOG_BYTES = 1024 * 1024;

export function openLog(dataDir: string): void {
  log.transports.file.resolvePathFn = () => join(dataDir, 'logs', 'app.log');
  log.transports.file.maxSize = MAX_LOG_BYTES;
  log.transports.console.level = 'warn';
}

export { log };
