import { parseArgs } from 'node:util';
import { MAX_SEED } from '../../engine/core/seed';
import { resolveDataDir } from './data-dir';

export interface LaunchOptions {
  dataDir: string;
  kiosk: boolean;
  wall: boolean;
  /** The seed of every new session that is not given its own. */
  seed: number | undefined;
}

export function parseLaunchOptions(args: string[]): LaunchOptions {
  // Not strict, because Chromium's own switches arrive in the same list.
  const { values } = parseArgs({
    args,
    strict: false,
    options: {
      'data-dir': { type: 'string' },
      seed: { type: 'string' },
      kiosk: { type: 'boolean' },
      wall: { type: 'boolean' },
    },
  });
  const { 'data-dir': dataDir, seed } = values;
  if (typeof dataDir === 'boolean') throw new Error('--data-dir needs a folder.');
  if (seed !== undefined && !(/^\d+$/.test(`${seed}`) && Number(seed) <= MAX_SEED)) {
    throw new Error(`--seed must be a whole number from 0 to ${MAX_SEED}.`);
  }
  return {
    dataDir: resolveDataDir(dataDir),
    kiosk: values.kiosk === true,
    wall: values.wall === true,
    seed: seed === undefined ? undefined : Number(seed),
  };
}
