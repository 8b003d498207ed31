import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import type { Configuration } from 'electron-builder';
import { name, version } from '../../package.json';
import { Failure, runStep, say } from '../base/commands';
import { dist, root } from '../base/paths';
import { FALLBACK_VERSION } from '../setup/conda-forge';
import { hasProgram } from '../setup/host';
import type { Runtime } from '../setup/runtime';
import { writeDeb } from './deb';
import { FALLBACK_NOTICE, writeNotices } from './notices';

/** What can be built only on each system, by Node's name for it. */
const NATIVE = {
  win32: { system: 'Windows', packages: 'the installer and the portable build' },
  darwin: { system: 'macOS', packages: 'the dmg images' },
  linux: { system: 'Linux', packages: 'the .deb, the tarball and the AppImage' },
};

interface Job {
  runtime: Runtime;
  electronVersion: string;
  fallback: boolean;
  /** Larger packages in a fraction of the time. */
  fast: boolean;
}

/** Builds this system's packages, and says which were left out and why. */
export async function makePackages(runtime: Runtime, args: string[]): Promise<number> {
  if (args.some((arg) => arg !== '--fast')) throw new Failure('The only option is --fast.', 2);
  const electronVersion = readFileSync(join(runtime.folder, 'version'), 'utf8').trim();
  const fallback = electronVersion === FALLBACK_VERSION;
  const job = { runtime, electronVersion, fallback, fast: args.length > 0 };
  mkdirSync(dist, { recursive: true });
  writeNotices(electronVersion, fallback);

  const report =
    process.platform === 'linux' ? await packageLinux(job) : (await runBuilder(job)).map(built);
  for (const [platform, { system, packages }] of Object.entries(NATIVE)) {
    if (platform !== process.platform)
      report.push(`Skipped ${packages}: they are built on ${system}.`);
  }
  if (fallback) report.push(FALLBACK_NOTICE);
  say(`\n${report.join('\n')}`);
  return 0;
}

function built(path: string): string {
  return `Built ${relative(root, path)}`;
}

/** With tar and dpkg-deb, because electron-builder's own targets must download their tools. */
async function packageLinux(job: Job): Promise<string[]> {
  const { fallback, fast } = job;
  const images = await runBuilder(job, [fallback ? 'dir' : 'AppImage']);
  const unpacked = join(
    dist,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  );
  const stem = join(dist, `${name}-${version}-linux-${process.arch}${fallback ? '-fallback' : ''}`);

  await runStep([
    'tar',
    '--create',
    `--file=${stem}.tar.gz`,
    `--use-compress-program=gzip -${fast ? 1 : 6}`,
    '--owner=0',
    '--group=0',
    `--transform=s/^${basename(unpacked)}/${name}-${version}/`,
    `--directory=${dist}`,
    basename(unpacked),
  ]);
  const report = [unpacked, `${stem}.tar.gz`, ...images].map(built);

  if (hasProgram('dpkg-deb')) {
    await writeDeb(unpacked, `${stem}.deb`, job);
    report.push(built(`${stem}.deb`));
  } else {
    report.push('Skipped the .deb: dpkg-deb is not installed.');
  }
  if (fallback) {
    report.push(
      'Skipped the AppImage: its tools come from the same site as the official Electron, which set-up did not use.',
    );
  }
  return report;
}

/** Gives the files that it made. With no targets named, it takes the configured ones. */
async function runBuilder(
  { runtime, electronVersion, fast }: Job,
  linux?: string[],
): Promise<string[]> {
  const { build } = await import('electron-builder');
  const config: Configuration = {
    ...(fast && { compression: 'store' }),
    // macOS needs a runtime for each architecture, so there electron-builder fetches its own.
    ...(process.platform !== 'darwin' && { electronDist: runtime.folder, electronVersion }),
  };
  const files = await build({ projectDir: root, linux, config, publish: 'never' });
  return files.filter((file) => !file.endsWith('.blockmap'));
}
