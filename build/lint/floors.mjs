// The linter's rule for folders: each stands above what it imports, so no two import each other.
import { dirname, relative, resolve, sep } from 'node:path';
import { existsSync, statSync } from 'node:fs';

/** Lowest first, as are the parts. Folders on one line stand side by side, and know nothing of each other. */
const FLOORS = {
  engine: [
    'chess',
    'core players/evaluation',
    'formats players players/fitted',
    'contract languages players/search',
    'players/deep',
    'citizens/rules',
    'citizens bartleby uci',
    'citizens/account',
    'games',
    'records simulation',
    'society',
    'classroom exhibit',
  ],
  db: ['base migrations', 'exhibit history', '.', 'classroom', 'salvage'],
  electron: [
    'base systems',
    'files storage window',
    'storage/transfer',
    'exhibit jobs storage/backups',
    'workers',
    'play simulation',
    'gateway',
    'app',
    'classroom history languages',
    'commands printing room',
    'upkeep',
    'app/handlers classroom/handlers exhibit/handlers history/handlers play/handlers simulation/handlers storage/handlers',
    '.',
  ],
  renderer: [
    'base ui/styles',
    'ui/speech',
    'ui/input',
    'ui/museum ui/widgets',
    'ui/board ui/charts ui/jobs',
    'ui/hundred ui/odds ui/print',
    'table/rules ui/real-lives',
    'table ui/card',
    'games/citizens games/bartleby',
    'games/citizens/workshop games/citizens/referee',
    'games',
    'screens/home screens/play screens/languages screens/history/list screens/history/review',
    'screens/laboratory/scenarios screens/laboratory/simulator screens/laboratory/society',
    'screens/exhibit screens/exhibit/kiosk',
    'screens/exhibit/evidence screens/exhibit/question',
    'screens/exhibit/attract screens/exhibit/closing screens/exhibit/staff',
    'screens/exhibit/visit screens/exhibit/wall',
    'screens/choices screens/exhibit/preview',
    'screens/exhibit/branding',
    'screens/classroom/ready',
    'screens/classroom/debrief',
    'screens/classroom/room',
    'screens/classroom/teacher',
    'screens/classroom/student',
    'shell',
    'device',
    '.',
  ],
  build: ['base command lint', 'setup', 'package run', 'install-test', '.'],
  bench: ['base', 'engine/matches', 'engine/fitting', 'app engine history', 'room', '.'],
};

const ROOT = resolve(import.meta.dirname, '../..');
/** These import nothing, so they can be read from anywhere. */
const DATA = /\.(json|png)\b/;
const HEIGHTS = new Map(
  Object.entries(FLOORS).flatMap(([part, floors], order) =>
    floors.flatMap((floor, height) =>
      floor.split(' ').map((name) => [name === '.' ? part : `${part}/${name}`, [order, height]]),
    ),
  ),
);

/** @param {string} path @returns {string} */
function folderOf(path) {
  const isFolder =
    !existsSync(`${path}.ts`) && statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return relative(ROOT, isFolder ? path : dirname(path)).replaceAll(sep, '/');
}

/** @type {import('eslint').Rule.RuleModule} */
export const floors = {
  create(context) {
    const here = folderOf(context.filename);
    /** @param {{ source?: import('estree').Expression | null }} node */
    function check({ source }) {
      if (source?.type !== 'Literal' || !String(source.value).startsWith('.')) return;
      const there = folderOf(resolve(dirname(context.filename), String(source.value)));
      if (there === here || there === '' || DATA.test(String(source.value))) return;
      const [from, to] = [HEIGHTS.get(here), HEIGHTS.get(there)];
      if (from && to && (to[0] - from[0] || to[1] - from[1]) < 0) return;
      const message =
        from && to
          ? `${here} does not stand above ${there}.`
          : `${from ? there : here} needs a floor in build/lint/floors.mjs.`;
      context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
