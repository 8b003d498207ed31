import { build, type Plugin } from 'vite';

/**
 * Bundles the simulator's tasks by themselves, beside the main bundle. V8 folds a module's own `const`
 * into hot loops, but must load a `var`, or whatever is exported or imported, each time. So a life
 * takes a sixth longer in chunks that are shared with other entries.
 */
export function lifeTasksAlone(target: string, plugins: Plugin[] = []): Plugin {
  return {
    name: 'life-tasks-alone',
    async writeBundle({ dir }) {
      await build({
        configFile: false,
        logLevel: 'warn',
        plugins,
        ssr: { noExternal: true },
        build: {
          ssr: 'electron/workers/life-tasks.ts',
          target,
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: { output: { topLevelVar: false } },
        },
      });
    },
  };
}
