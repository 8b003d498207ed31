import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

/** Downloads, which git worktrees may share through a link. */
export const downloadCache = join(root, '.cache');

/** What the checkers remember about this checkout's files, and so cannot be shared. */
export const checkCache = join(root, 'out', 'cache');

/** Where packages are written. */
export const dist = join(root, 'dist');

/** npm runs scripts in the project's folder, and keeps the folder it was called from here. */
export const callerFolder = process.env.INIT_CWD ?? process.cwd();

/** The scripts behind the tools' commands: the shims in `node_modules/.bin` need a shell on Windows. */
export const tools = {
  electronVite: join(root, 'node_modules/electron-vite/bin/electron-vite.js'),
  eslint: join(root, 'node_modules/eslint/bin/eslint.js'),
  knip: join(root, 'node_modules/knip/bin/knip.js'),
  playwright: join(root, 'node_modules/@playwright/test/cli.js'),
  prettier: join(root, 'node_modules/prettier/bin/prettier.cjs'),
  svelteCheck: join(root, 'node_modules/svelte-check/bin/svelte-check'),
  tsc: join(root, 'node_modules/typescript/bin/tsc'),
  vitest: join(root, 'node_modules/vitest/vitest.mjs'),
};
