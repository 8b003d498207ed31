/**
 * The page that students' browsers load. Built with the window, it would come in a hundred small
 * files, whose headers alone weigh 120 KB, and with code that only the window uses.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { BY_LANGUAGE } from './base/language-chunks';
import { root } from './base/paths';

/** Whatever a school has. */
const BROWSERS = ['chrome120', 'firefox121', 'safari16.4'];

/** Over plain HTTP, browsers accept nothing better than gzip. */
const compressed: Plugin = {
  name: 'compressed',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css|svg)$/.test(each)))
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
  },
};

export async function bundleRoomPage(): Promise<void> {
  const [{ build }, { svelte }] = await Promise.all([
    import('vite'),
    import('@sveltejs/vite-plugin-svelte'),
  ]);
  await build({
    root: join(root, 'renderer'),
    base: './',
    configFile: false,
    logLevel: 'warn',
    plugins: [svelte({ configFile: join(root, 'svelte.config.js') }), compressed],
    build: {
      outDir: join(root, 'out/room'),
      emptyOutDir: true,
      target: 'es2022',
      cssTarget: BROWSERS,
      cssCodeSplit: false,
      chunkSizeWarningLimit: 1000,
      reportCompressedSize: false,
      license: { fileName: 'licences.json' },
      rolldownOptions: {
        input: join(root, 'renderer/room.html'),
        checks: { bundlerTimings: false },
        output: {
          codeSplitting: { groups: [BY_LANGUAGE, { name: 'common', tags: ['$initial'] }] },
        },
      },
    },
  });
}
