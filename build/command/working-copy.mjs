import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** @returns {string} */
export function userCache() {
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (process.platform === 'win32') {
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'citizens-chess', 'Cache');
  }
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'citizens-chess');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'citizens-chess');
}

/**
 * Mirrors an installed package in the cache. The folder stays the same across upgrades, which
 * keeps its npm packages, and keeps an exhibit's start-at-login entry pointing at something.
 *
 * @param {string} installed
 * @param {string} cache
 * @returns {string} the copy's folder
 */
export function workingCopy(installed, cache) {
  const copy = join(
    cache,
    `app-${createHash('sha256').update(installed).digest('hex').slice(0, 12)}`,
  );
  /** @type {{ files: string[] }} */
  const { files } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  // npm packs a lock file only if a field such as "browser" names it, so package.json does.
  const entries = [
    'package.json',
    'package-lock.json',
    ...files.filter((entry) => !entry.startsWith('!')),
  ];

  const wanted = new Set(entries.flatMap((entry) => filesIn(installed, entry)));
  for (const file of entries.flatMap((entry) => filesIn(copy, entry))) {
    if (!wanted.has(file)) rmSync(join(copy, file));
  }
  for (const file of wanted) mirror(join(installed, file), join(copy, file));

  const downloads = join(cache, 'downloads');
  mkdirSync(downloads, { recursive: true });
  // A junction, because Windows keeps other links for administrators.
  if (!existsSync(join(copy, '.cache'))) symlinkSync(downloads, join(copy, '.cache'), 'junction');
  return copy;
}

/**
 * By contents, because npm gives every file one date, and a copied mode could be read-only.
 *
 * @param {string} from
 * @param {string} to
 * @returns {void}
 */
function mirror(from, to) {
  const contents = readFileSync(from);
  if (existsSync(to) && contents.equals(readFileSync(to))) return;
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, contents);
}

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesIn(root, join(path, name)));
}
