import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../base/paths';
import { FALLBACK_VERSION } from '../setup/conda-forge';
import { licences } from './licences';

export const FALLBACK_NOTICE = `Built on the fallback runtime: Electron ${FALLBACK_VERSION}, from conda-forge's
pgadmin4-desktop, in place of the newer official release. It lacks later
security fixes, and adds conda-forge's builds of libglvnd (MIT-style licence)
and the Vulkan loader (Apache-2.0). It has no ANGLE libraries, so expect it
to draw in software, even on a machine with a GPU.`;

/** Writes the files that every package carries in its resources folder. */
export function writeNotices(electronVersion: string, fallback: boolean): void {
  const folder = join(root, 'out', 'notices');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  writeFileSync(join(folder, 'LICENSES.txt'), licences(electronVersion));
  if (fallback) writeFileSync(join(folder, 'FALLBACK-RUNTIME.txt'), `${FALLBACK_NOTICE}\n`);
}
