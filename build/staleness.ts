import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'engine',
  'db',
  'electron',
  'renderer',
  'locales',
  'build/resources/icon.png',
  'electron.vite.config.ts',
  'build/room-page.ts',
  'svelte.config.js',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];

export const OUTPUTS = [
  'out/main/main.js',
  'out/main/cli.js',
  'out/main/life-tasks.js',
  'out/preload/preload.cjs',
  'out/renderer/index.html',
  'out/room/room.html',
];

const STAMP = 'out/sources.sha256';

export function buildIsStale(root: string): boolean {
  if (![STAMP, ...OUTPUTS].every((file) => existsSync(join(root, file)))) return true;
  return readFileSync(join(root, STAMP), 'utf8') !== fingerprint(root);
}

/** Runs a build. One that fails, or whose sources are edited under it, stays stale. */
export async function recordBuild(root: string, build: () => Promise<void>): Promise<void> {
  const sources = fingerprint(root);
  rmSync(join(root, STAMP), { force: true });
  await build();
  writeFileSync(join(root, STAMP), sources);
}

/** Of contents and not of times, which git changes on every switch of branch. */
function fingerprint(root: string): string {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap((source) => filesIn(root, source))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

function filesIn(root: string, path: string): string[] {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats || path.endsWith('.test.ts')) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => name !== 'node_modules' && !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesIn(root, `${path}/${name}`));
}
