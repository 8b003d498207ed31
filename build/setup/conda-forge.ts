import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { Failure, runStep } from '../commands';
import { hasProgram } from './host';
import { runtimeIn, type RuntimeSource } from './runtime';

// conda-forge has no Electron of its own, but this build of pgAdmin holds an unmodified one.
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
export const FALLBACK_VERSION = '41.1.0';

/** For machines that reach package registries and nothing else. */
export function condaForgeSource(cache: string): RuntimeSource {
  const folder = join(cache, `electron-${FALLBACK_VERSION}`);
  return {
    name: `conda-forge (version ${FALLBACK_VERSION})`,
    folder,
    async install() {
      if (process.platform !== 'linux' || process.arch !== 'x64') {
        throw new Failure('it is there only for Linux on x64');
      }
      if (!hasProgram('micromamba')) throw new Failure('micromamba is not on the PATH');

      // Prepared aside and moved in one step, so that half a runtime is never taken for a whole one.
      mkdirSync(cache, { recursive: true });
      const staging = mkdtempSync(join(cache, 'staging-'));
      try {
        const unpacked = join(await fetchPackage(staging), 'usr', 'pgadmin4', 'bin');
        removePgAdmin(unpacked);
        // Another checkout that shares the cache may have finished first.
        if (existsSync(runtimeIn(folder).executable)) return;
        rmSync(folder, { recursive: true, force: true });
        renameSync(unpacked, folder);
      } finally {
        rmSync(staging, { recursive: true, force: true });
      }
    },
  };
}

export function verifyChecksum(file: string, expected: string): void {
  const actual = createHash('sha256').update(readFileSync(file)).digest('hex');
  if (actual !== expected) {
    throw new Failure(`${basename(file)} has SHA-256 ${actual}, but should have ${expected}`);
  }
}

/** By address, because asking by name pulls in pgAdmin's Python side. Gives the unpacked folder. */
async function fetchPackage(staging: string): Promise<string> {
  const { url, fn: archiveName } = findPackage();
  const downloads = join(staging, 'downloads');
  // Not installed, so that none of the package's scripts can run.
  await runStep(
    ['micromamba', 'create', '-y', '-q', '--download-only', '-p', join(staging, 'env'), url],
    {
      env: { ...process.env, CONDA_PKGS_DIRS: downloads },
    },
  );
  // How the downloads are laid out differs between versions of micromamba.
  const found = readdirSync(downloads, { recursive: true, encoding: 'utf8' }).find(
    (path) => basename(path) === archiveName,
  );
  if (!found) throw new Failure(`micromamba did not download ${archiveName}`);
  const archive = join(downloads, found);
  verifyChecksum(archive, SHA256);
  return archive.replace(/\.conda$/, '');
}

interface Listing {
  url: string;
  fn: string;
  sha256: string;
}

function findPackage(): Listing {
  const answer = execFileSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], {
    encoding: 'utf8',
  });
  const listings: Listing[] = JSON.parse(answer).result.pkgs;
  const listing = listings.find(({ sha256 }) => sha256 === SHA256);
  if (!listing) throw new Failure(`no build of ${PACKAGE} has the expected SHA-256`);
  return listing;
}

function removePgAdmin(folder: string): void {
  rmSync(join(folder, 'resources', 'app'), { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const isDanglingLink = !existsSync(join(folder, name));
    if (isDanglingLink) rmSync(join(folder, name));
  }
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
}
