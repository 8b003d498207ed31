import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../build/base/paths';
import { crashRun } from './crash';

test('no acknowledged event is lost when the writer is killed', async () => {
  // Within the project, where the bundle can find its dependencies.
  mkdirSync(join(root, 'out'), { recursive: true });
  const outDir = mkdtempSync(join(root, 'out', 'bench-'));
  onTestFinished(() => rmSync(outDir, { recursive: true, force: true }));
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { ssr: join(root, 'bench/main.ts'), outDir, target: 'node24' },
  });
  const run = await crashRun(join(outDir, 'main.js'), 6);
  expect(run).toMatchObject({ lost: 0, faults: 0 });
  expect(run.acknowledged).toBeGreaterThan(0);
});
