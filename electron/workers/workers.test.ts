import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../db/testing';
import { Workers } from './workers';

test('a worker that dies is replaced, and its task is done again', async () => {
  const folder = temporaryFolder();
  const file = join(folder, 'tasks.mjs');
  writeFileSync(
    file,
    `import { existsSync, writeFileSync } from 'node:fs';
     export function think(mark) {
       if (existsSync(mark)) return 'e2e4';
       writeFileSync(mark, '');
       if (mark.endsWith('exits')) process.exit(1);
       setTimeout(() => { throw new Error('uncaught'); });
       return new Promise(() => {});
     }`,
  );
  const workers = new Workers(1, file);
  onTestFinished(() => workers.close());
  for (const fate of ['throws', 'exits'])
    expect(await workers.runPure('think', join(folder, fate))).toBe('e2e4');
});
