import { join } from 'node:path';
import { downloadCache, root } from '../base/paths';
import { condaForgeSource } from './conda-forge';
import { lacksDisplay } from './host';
import { officialSource } from './official';
import { ensureRuntime, type Runtime } from './runtime';
import { ensureSystemPackages } from './system';

/** Installs whatever Electron needs and is missing, and gives the runtime to use. */
export async function setUp({ needsScreen = false, needsBrowser = false } = {}): Promise<Runtime> {
  await ensureSystemPackages({
    virtualScreen: needsScreen && lacksDisplay(),
    browser: needsBrowser,
  });
  return ensureRuntime(
    [officialSource(join(root, 'node_modules', 'electron')), condaForgeSource(downloadCache)],
    process.env.ELECTRON_OVERRIDE_DIST_PATH,
  );
}
