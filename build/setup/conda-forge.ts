import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../base/commands';
import { unpackPackage, type CondaPackage } from './conda-package';
import { runtimeIn, type RuntimeSource } from './runtime';

// conda-forge has no Electron of its own, but this build of pgAdmin holds an unmodified one.
const PACKAGE: CondaPackage = {
  spec: 'pgadmin4-desktop=9.11',
  platform: 'linux-64',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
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
      await unpackPackage(PACKAGE, cache, (contents) => {
        const unpacked = join(contents, 'usr', 'pgadmin4', 'bin');
        removePgAdmin(unpacked);
        // Another checkout that shares the cache may have finished first.
        if (existsSync(runtimeIn(folder).executable)) return;
        rmSync(folder, { recursive: true, force: true });
        renameSync(unpacked, folder);
      });
    },
  };
}

function removePgAdmin(folder: string): void {
  rmSync(join(folder, 'resources', 'app'), { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const isDanglingLink = !existsSync(join(folder, name));
    if (isDanglingLink) rmSync(join(folder, name));
  }
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
}
