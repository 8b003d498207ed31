import { runStep, say } from './base/commands';
import { root, tools } from './base/paths';
import { bundleRoomPage } from './room-page';
import { buildIsStale, recordBuild } from './staleness';

export async function bundle(): Promise<void> {
  say('Building.');
  await recordBuild(root, async () => {
    await Promise.all([
      runStep([process.execPath, tools.electronVite, 'build', '--logLevel', 'warn']),
      bundleRoomPage(),
    ]);
  });
}

export async function bundleIfStale(): Promise<void> {
  if (buildIsStale(root)) await bundle();
}
