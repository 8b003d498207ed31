import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A shipped language as its files have it. */
export function readCatalogue(language) {
  const folder = join(import.meta.dirname, '../../locales', language);
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return Object.assign({}, ...files.map((text) => JSON.parse(text)));
}
