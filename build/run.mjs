// The entry of every npm script. It runs before node_modules exists, so it is plain JavaScript.
import { join } from 'node:path';
import { ensureDependencies, isSupportedNode } from './setup/dependencies.mjs';

if (!isSupportedNode(process.versions.node)) {
  console.error(`Node 20.19 or later is needed, and this is ${process.versions.node}.`);
  process.exit(1);
}

const root = join(import.meta.dirname, '..');
if (!ensureDependencies(root)) process.exit(1);

const { createJiti } = await import('jiti');
const jiti = createJiti(import.meta.url, { fsCache: join(root, '.cache', 'jiti') });
/** @type {typeof import('./main')} */
const { main } = await jiti.import('./main.ts');
process.exitCode = await main(process.argv.slice(2));
