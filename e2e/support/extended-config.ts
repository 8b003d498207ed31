import { basename, join, normalize } from 'node:path';
import { loadConfigFromFile, mergeConfig } from 'electron-vite';
import { lifeTasksAlone } from '../../build/base/life-tasks-alone';

/** The app's own build, but that two registries are read through files in `folder` that add to them. */
export async function extendedConfig(folder, registries) {
  // Not imported: that would bundle it into this file, and give it this folder for its own.
  const { config: app } = await loadConfigFromFile({ command: 'build', mode: 'production' });

  function extended(part) {
    const registry = join(folder, '../..', registries[part]);
    const longer = join(folder, `${part}-registry.ts`);
    const resolveId = {
      filter: { id: new RegExp(`${basename(registry, '.ts')}$`) },
      async handler(source, importer) {
        const { id } = await this.resolve(source, importer);
        return normalize(id) === registry && normalize(importer) !== longer ? longer : null;
      },
    };
    return { name: `longer registry in ${part}`, enforce: 'pre', resolveId };
  }

  const engine = [extended('engine')];
  app.main.plugins = [...engine, lifeTasksAlone(app.main.build.target, engine)];
  return mergeConfig(app, {
    renderer: { plugins: [extended('engine'), extended('renderer')] },
  });
}
