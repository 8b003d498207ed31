import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../base/commands';
import type { RuntimeSource } from './runtime';

/** A limit on silence and not on the whole download, which a slow line may take minutes over. */
const SILENCE_MS = 10_000;

/** The release that the `electron` npm package in this folder stands for. */
export function officialSource(packageFolder: string): RuntimeSource {
  return {
    name: 'the official download',
    folder: join(packageFolder, 'dist'),
    async install() {
      // The package's installer has no time-out, but finds the archive in the cache this fills.
      await download(packageFolder);
      await runStep([process.execPath, join(packageFolder, 'install.js')]);
    },
  };
}

async function download(packageFolder: string): Promise<void> {
  const read = (file: string): Record<string, string> =>
    JSON.parse(readFileSync(join(packageFolder, file), 'utf8'));
  const { downloadArtifact } = await import('@electron/get');
  const abort = new AbortController();
  const silence = setTimeout(
    () => abort.abort(new Error(`no answer for ${SILENCE_MS / 1000} s`)),
    SILENCE_MS,
  );
  try {
    await downloadArtifact({
      artifactName: 'electron',
      version: read('package.json').version,
      checksums: read('checksums.json'),
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: { signal: abort.signal, getProgressCallback: () => silence.refresh() },
    });
  } finally {
    clearTimeout(silence);
  }
}
