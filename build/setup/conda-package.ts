import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure, runStep } from '../base/commands';
import { hasProgram } from './host';

/** One build of a package on conda-forge. */
export interface CondaPackage {
  spec: string;
  platform: 'linux-64' | 'win-64';
  sha256: string;
}

/** Unpacks it aside in `cache`. `take` moves what it wants in one step, so no half is taken for a whole. */
export async function unpackPackage(
  wanted: CondaPackage,
  cache: string,
  take: (contents: string) => void,
): Promise<void> {
  if (!hasProgram('micromamba')) throw new Failure('micromamba is not on the PATH');
  mkdirSync(cache, { recursive: true });
  const staging = mkdtempSync(join(cache, 'staging-'));
  try {
    take(await fetchPackage(wanted, staging));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

export function verifyChecksum(file: string, expected: string): void {
  const actual = createHash('sha256').update(readFileSync(file)).digest('hex');
  if (actual !== expected) {
    throw new Failure(`${basename(file)} has SHA-256 ${actual}, but should have ${expected}`);
  }
}

/** By address, because asking by name pulls in all that it depends on. Gives the unpacked folder. */
async function fetchPackage(wanted: CondaPackage, staging: string): Promise<string> {
  const { url, fn: archiveName } = findPackage(wanted);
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
  verifyChecksum(archive, wanted.sha256);
  return archive.replace(/\.conda$/, '');
}

interface Listing {
  url: string;
  fn: string;
  sha256: string;
}

function findPackage({ spec, platform, sha256 }: CondaPackage): Listing {
  const answer = execFileSync(
    'micromamba',
    ['search', '-c', 'conda-forge', '--platform', platform, spec, '--json'],
    {
      encoding: 'utf8',
    },
  );
  const listings: Listing[] = JSON.parse(answer).result.pkgs;
  const listing = listings.find((each) => each.sha256 === sha256);
  if (!listing) throw new Failure(`no build of ${spec} has the expected SHA-256`);
  return listing;
}
