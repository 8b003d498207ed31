import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure, run, runStep, say } from './base/commands';
import { downloadCache, tools } from './base/paths';
import { unpackPackage, type CondaPackage } from './setup/conda-package';
import { hasProgram, requirePrograms } from './setup/host';
import type { Runtime } from './setup/runtime';

const NODE_VERSION = '22.22.2';
const NODE: CondaPackage = {
  spec: `nodejs=${NODE_VERSION}`,
  platform: 'win-64',
  sha256: 'cfc634e30f0a8346eff67d9f49590c41d906907bb0cf34b8ef92a28b65c7c72a',
};

async function windowsNode(): Promise<string> {
  const file = join(downloadCache, `node-${NODE_VERSION}.exe`);
  if (existsSync(file)) return file;
  if (!hasProgram('micromamba')) {
    throw new Failure(
      `Node for Windows is needed. Install micromamba, which fetches it from conda-forge, or save the x64 node.exe of Node ${NODE_VERSION} as ${file}.`,
    );
  }
  say('Fetching Node for Windows from conda-forge.');
  await unpackPackage(NODE, downloadCache, (contents) =>
    renameSync(join(contents, 'node.exe'), file),
  );
  return file;
}

/** Runs the tests that e2e/windows/vitest.config.ts names, in a Windows made for the occasion. */
export async function testUnderWine(runtime: Runtime, args: string[]): Promise<number> {
  requirePrograms({ wine: 'wine wine64', wineserver: 'wine wine64' });
  const node = await windowsNode();
  const prefix = mkdtempSync(join(tmpdir(), 'citizens-wine-'));
  const env = {
    ...process.env,
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // No .NET or browser, which Wine would offer to download, and no entries in the desktop's menu.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    LC_ALL: 'C.UTF-8',
  };
  try {
    say('Starting Wine.');
    await runStep(['wineserver', '--persistent=60'], { env, stdio: 'ignore' });
    await runStep(['wine', 'winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
    return await run(
      [runtime.executable, tools.vitest, 'run', '-c', 'e2e/windows/vitest.config.ts', ...args],
      { env: { ...env, ELECTRON_RUN_AS_NODE: '1', CITIZENS_WINDOWS_NODE: node } },
    );
  } finally {
    // Only this prefix's server, and its programs.
    await run(['wineserver', '--kill'], { env });
    await run(['wineserver', '--wait'], { env });
    rmSync(prefix, { recursive: true, force: true });
  }
}
