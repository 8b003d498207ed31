import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './base/commands';
import { root } from './base/paths';
import { onScreen } from './run/launch';
import type { Runtime } from './setup/runtime';

/** Bundled as the app is, because calls across unbundled modules would distort the figures. */
export async function runBenchmarks(runtime: Runtime, args: string[]): Promise<number> {
  const { build } = await import('vite');
  mkdirSync(join(root, 'out'), { recursive: true });
  // A folder a run, so that a long match and a short benchmark can overlap.
  const outDir = mkdtempSync(join(root, 'out', 'bench-'));
  try {
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      build: {
        ssr: true,
        outDir,
        target: 'node24',
        rolldownOptions: {
          input: ['bench/main.ts', 'bench/history/importer.ts'].map((file) => join(root, file)),
          output: { topLevelVar: false },
        },
      },
    });
    return await run(onScreen([runtime.executable, join(outDir, 'main.js'), ...args]), {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    });
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}
