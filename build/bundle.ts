import { runStep, say } from './base/commands';
import { root, tools } from './base/paths';
import { buildIsStale, recordBuild } from './staleness';

export async function bundle(): Promise<void> {
  say('Building.');
  await recordBuild(root, () =>
    runStep([process.execPath, tools.electronVite, 'build', '--logLevel', 'warn']),
  );
}

export async function bundleIfStale(): Promise<void> {
  if (buildIsStale(root)) await bundle();
}
