import { parseArgs } from 'node:util';
import { MAX_SEED } from '../../engine/core/seed';
import { resolveDataDir } from './data-dir';
import type { SystemEnvironment } from './system';

export interface LaunchOptions {
  dataDir: string;
  kiosk: boolean;
  wall: boolean;
  /** Chromium's sandbox is on, or off by `--no-sandbox`, or off with `--allow-no-sandbox` too. */
  sandbox: 'on' | 'off' | 'waived';
  /** The seed of every new session that is not given its own. */
  seed: number | undefined;
  /** Where to open the room at once. */
  room?: { host: string; port: number };
}

function parseAddress(text: string | boolean): LaunchOptions['room'] {
  const [, host, port] = /^([\w.-]+|\[[\da-f:]+\]):(\d{1,5})$/i.exec(`${text}`) ?? [];
  if (!host || Number(port) > 65_535)
    throw new Error('--room needs HOST:PORT, such as 0.0.0.0:8420. Port 0 is any free one.');
  return { host: host.replace(/[[\]]/g, ''), port: Number(port) };
}

export function parseLaunchOptions(args: string[]): LaunchOptions {
  // Not strict, because Chromium's own switches arrive in the same list.
  const { values } = parseArgs({
    args,
    strict: false,
    options: {
      'data-dir': { type: 'string' },
      seed: { type: 'string' },
      room: { type: 'string' },
      kiosk: { type: 'boolean' },
      wall: { type: 'boolean' },
    },
  });
  const { 'data-dir': dataDir, seed, room } = values;
  if (typeof dataDir === 'boolean') throw new Error('--data-dir needs a folder.');
  if (seed !== undefined && !(/^\d+$/.test(`${seed}`) && Number(seed) <= MAX_SEED)) {
    throw new Error(`--seed must be a whole number from 0 to ${MAX_SEED}.`);
  }
  return {
    dataDir: resolveDataDir(dataDir),
    kiosk: values.kiosk === true,
    wall: values.wall === true,
    sandbox: values['allow-no-sandbox'] ? 'waived' : values['no-sandbox'] ? 'off' : 'on',
    seed: seed === undefined ? undefined : Number(seed),
    room: room === undefined ? undefined : parseAddress(room),
  };
}

/** An AppImage's launcher adds `--no-sandbox` unasked where it has to. Root never has a sandbox. */
export function lostSandbox(
  { sandbox }: LaunchOptions,
  env: SystemEnvironment['env'],
  user?: number,
): boolean {
  return sandbox === 'off' && env.APPIMAGE !== undefined && user !== 0;
}
