import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { BY_LANGUAGE } from './build/base/language-chunks';
import { lifeTasksAlone } from './build/base/life-tasks-alone';

const source = (path: string): string => join(import.meta.dirname, path);

// The oldest runtime that set-up may choose is Electron 41.
const NODE_TARGET = 'node24';
const CHROME_TARGET = 'chrome146';

// Lists the npm packages that end up in each bundle, for the licence file that packages ship.
const license = { fileName: 'licences.json' };

export default defineConfig({
  main: {
    plugins: [lifeTasksAlone(NODE_TARGET)],
    resolve: { alias: { './transports/remote': source('build/base/no-remote-log.cjs') } },
    build: {
      license,
      target: NODE_TARGET,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          main: source('electron/main.ts'),
          cli: source('electron/cli.ts'),
          tasks: source('electron/workers/tasks.ts'),
          uci: source('electron/workers/uci.ts'),
        },
        preserveEntrySignatures: 'exports-only',
        external: ['better-sqlite3', 'piscina'],
        output: {
          // Beside the entries, so that a path from `import.meta` means the same in every module.
          chunkFileNames: '[name]-[hash].js',
          codeSplitting: { groups: [BY_LANGUAGE] },
          // Less to read at each start. Names stay, for the stacks in the log.
          minify: { compress: false, mangle: false, codegen: { asciiOnly: true } },
          topLevelVar: false,
        },
      },
    },
  },
  preload: {
    build: {
      license,
      target: NODE_TARGET,
      externalizeDeps: false,
      rolldownOptions: {
        input: { preload: source('electron/preload.ts') },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: source('renderer'),
    base: './',
    plugins: [svelte({ configFile: source('svelte.config.js') })],
    build: {
      target: CHROME_TARGET,
      minify: true,
      chunkSizeWarningLimit: 1000,
      license,
      rolldownOptions: {
        input: source('renderer/index.html'),
        checks: { bundlerTimings: false },
        output: {
          codeSplitting: {
            groups: [
              { name: 'first', tags: ['$initial'] },
              // Nearly every other screen needs these.
              {
                name: 'common',
                test: /node_modules[\\/](svelte|@lucide)[\\/]|renderer[\\/](base|ui[\\/]widgets)[\\/]/,
              },
            ],
          },
        },
      },
    },
  },
});
