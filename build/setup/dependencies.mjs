import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 20 || (major === 20 && minor >= 19);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function readPackages(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

/**
 * Compares the lock file with npm's own record of what it installed, so a package added with
 * `npm install` does not cause everything to be installed again.
 *
 * @param {string} root
 * @returns {boolean}
 */
export function dependenciesAreStale(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return true;
  const installed = readPackages(record);
  return Object.entries(readPackages(join(root, 'package-lock.json'))).some(([path, wanted]) => {
    const isTheProject = path === '';
    if (isTheProject) return false;
    return path in installed ? installed[path].version !== wanted.version : !wanted.optional;
  });
}

/**
 * @param {string} root
 * @returns {boolean} whether the dependencies are in place
 */
export function ensureDependencies(root) {
  if (!dependenciesAreStale(root)) return true;

  // Through a link, `npm ci` would empty a folder that other checkouts are using.
  const modules = join(root, 'node_modules');
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(modules);

  console.error('Installing npm packages.');
  // A shell, because npm is a batch file on Windows. An installed copy has no .npmrc to stop scripts.
  const { status } = spawnSync(
    'npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error',
    {
      cwd: root,
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    },
  );
  return status === 0;
}
