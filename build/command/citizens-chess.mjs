#!/usr/bin/env node
// The command that npm installs. npm cannot be relied on to build anything: install scripts are
// often off, and break a global install from git. So the package holds sources, and this runs
// them as `npm start` and `npm run cli` would, in a folder that the user can write to.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { taskFor } from './task.mjs';
import { userCache, workingCopy } from './working-copy.mjs';

const args = process.argv.slice(2);
const copy = workingCopy(join(import.meta.dirname, '../..'), userCache());
// Inherited from an npm script, it would name some other folder.
process.env.INIT_CWD = process.cwd();
process.argv.splice(2, 0, taskFor(args));
await import(pathToFileURL(join(copy, 'build/run.mjs')).href);
