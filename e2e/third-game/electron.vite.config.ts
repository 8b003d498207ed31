// The app's own build, but that each registry is read through a file that adds one game to it.
import { join, normalize } from 'node:path';
import { loadConfigFromFile, mergeConfig } from 'electron-vite';

// Not imported: that would bundle it into this file, and give it this folder for its own.
const { config: app } = await loadConfigFromFile({ command: 'build', mode: 'production' });

function extended(part) {
  const registry = join(import.meta.dirname, '../..', part, 'games/registry.ts');
  const longer = join(import.meta.dirname, `${part}-registry.ts`);
  const resolveId = {
    filter: { id: /registry$/ },
    async handler(source, importer) {
      const { id } = await this.resolve(source, importer);
      return normalize(id) === registry && normalize(importer) !== longer ? longer : null;
    },
  };
  return { name: `third game in ${part}`, enforce: 'pre', resolveId };
}

export default mergeConfig(app, {
  main: { plugins: [extended('engine')] },
  renderer: { plugins: [extended('engine'), extended('renderer')] },
});
