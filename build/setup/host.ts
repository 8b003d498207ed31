import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Failure } from '../base/commands';

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function lacksDisplay(): boolean {
  return process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
}

export function hasProgram(name: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}

/** For tasks that only Linux can run. Takes each program with the Debian packages that bring it. */
export function requirePrograms(packagesOf: Record<string, string>): void {
  if (process.platform !== 'linux') throw new Failure('This task runs only on Linux.');
  const missing = Object.keys(packagesOf).filter((name) => !hasProgram(name));
  if (missing.length === 0) return;
  const packages = new Set(missing.map((name) => packagesOf[name]));
  throw new Failure(
    `This system lacks ${missing.join(', ')}. On Debian, run:\n` +
      `  sudo apt-get install --no-install-recommends ${[...packages].join(' ')}`,
  );
}
