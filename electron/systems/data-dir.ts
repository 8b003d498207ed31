import { resolve } from 'node:path';
import { host, system } from '.';

/** Worked out without Electron, so that the app and the command line agree on it. */
export function resolveDataDir(chosen: string | undefined): string {
  return chosen ? resolve(chosen) : system.dataFolder(host);
}
