import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dependencies, license, productName, version } from '../../package.json';
import { root } from '../base/paths';

/** In the form that Vite lists a bundle's packages in. */
interface Component {
  name: string;
  version?: string;
  identifier: string;
  text?: string;
}

const read = (...path: string[]): string => readFileSync(join(root, ...path), 'utf8');

/** Works that arrive inside another package, whose own licence file does not name them. */
const EMBEDDED: Component[] = [
  {
    name: 'The cburnett chess pieces',
    identifier: 'GPL-2.0-or-later',
    text: 'By Colin M. L. Burnett, as shipped with chessground. Used under version 3, given above.',
  },
  { name: 'SQLite', identifier: 'public domain', text: 'Compiled into better-sqlite3.' },
  {
    name: 'Chromium, Node.js and their components',
    identifier: 'BSD-3-Clause and others',
    text: 'Given in full in LICENSES.chromium.html, beside the program or, on macOS, beside this file.',
  },
];

/** The licence of the app and of everything shipped with it. The bundles must be built. */
export function licences(electronVersion: string): string {
  const bundled = ['main', 'preload', 'renderer', 'room'].flatMap((bundle): Component[] =>
    JSON.parse(read('out', bundle, 'licences.json')),
  );
  const packages = [
    ...bundled,
    ...Object.keys(dependencies).map(installed),
    { ...installed('electron'), version: electronVersion },
  ];
  const own = { name: productName, version, identifier: license, text: read('LICENSE') };
  const sections = [
    section(own),
    ...new Set(packages.map(section).sort()),
    ...EMBEDDED.map(section),
  ];
  return sections.join('\n\n');
}

function installed(name: string): Component {
  const manifest = JSON.parse(read('node_modules', name, 'package.json'));
  const file = readdirSync(join(root, 'node_modules', name)).find((entry) =>
    /^licen[cs]e/i.test(entry),
  );
  return {
    name,
    version: manifest.version,
    identifier: manifest.license,
    text: file && read('node_modules', name, file),
  };
}

function section({ name, version, identifier, text }: Component): string {
  const title = [name, version, `(${identifier})`].filter(Boolean).join(' ');
  const rule = '='.repeat(78);
  return `${rule}\n${title}\n${rule}\n\n${text?.trim() ?? 'The package names this licence and ships no text of it.'}\n`;
}
