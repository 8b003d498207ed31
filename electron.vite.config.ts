import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

const source = (path: string): string => join(import.meta.dirname, path);

// The oldest runtime that set-up may choose is Electron 41.
const NODE_TARGET = 'node24';
// The window shares its code with the room's page, which runs in whatever a school has.
const BROWSER_TARGETS = ['chrome120', 'firefox121', 'safari16.4'];

// Lists the npm packages that end up in each bundle, for the licence file that packages ship.
const license = { fileName: 'licences.json' };

/** A language's many files are loaded together, and only when it is chosen. */
const chunkOfLanguage = (id: string): string | null =>
  /locales[\\/](\w+)[\\/][\w-]+\.json$/.exec(id)?.[1] ?? null;

/** For the room. Over plain HTTP, browsers accept nothing better than gzip. */
const compressed: Plugin = {
  name: 'compressed',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css|svg)$/.test(each)))
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
  },
};

export default defineConfig({
  main: {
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
          codeSplitting: { groups: [{ name: chunkOfLanguage, debugName: 'languages' }] },
          // V8 folds a `const` into the search's hot loops, but must load a `var` each time.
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
    plugins: [svelte({ configFile: source('svelte.config.js') }), compressed],
    build: {
      target: 'es2022',
      cssTarget: BROWSER_TARGETS,
      minify: true,
      license,
      rolldownOptions: {
        input: { index: source('renderer/index.html'), room: source('renderer/room.html') },
        checks: { bundlerTimings: false },
        output: {
          codeSplitting: {
            groups: [
              {
                name: 'libraries',
                test: /node_modules[\\/](svelte|zod|intl-messageformat|@lucide)[\\/]/,
              },
              // Nearly every screen needs these. The global styles come first, so that a component's win.
              {
                name: 'common',
                test: /renderer[\\/](base|ui[\\/]widgets)[\\/]|(tokens|base|board)\.css/,
              },
            ],
          },
        },
      },
    },
  },
});
