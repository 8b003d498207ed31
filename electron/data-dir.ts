import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Worked out without Electron, so that the app and the command line agree on it. */
export function resolveDataDir(chosen: string | undefined): string {
  return chosen ? resolve(chosen) : join(applicationData(), 'citizens-chess');
}

function applicationData(): string {
  if (process.platform === 'win32') {
    return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  }
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
