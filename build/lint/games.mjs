// The linter's rule for games: only the registries and the games' own folders ask which one it is.
import { readdirSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const GAMES = readdirSync(resolve(ROOT, 'renderer/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export const GAME_FOLDERS = [
  'engine/games/{registry,lives}.ts',
  ...GAMES.flatMap((game) => [`{engine,renderer/games}/${game}/**`, `engine/games/${game}.ts`]),
];

/** Features that exist for lives alone, and may use `isLife` and `LIVES` to keep other games out. */
const ABOUT_LIVES =
  /account|choices|classroom|lessons|closing|explain|handlers\/(exhibit|hundred|visits)|room\/roll|scenarios|exhibit\/visit|simulat|society|student|twin|wall/i;

/** The six branches that remain, by file. */
const ALLOWED = new Map([
  // A place where visitors leave, which is a column of the visits' CSV.
  ['engine/exhibit/visits.ts', 1],
  // Only a life needs simulations before it can be assessed.
  ['electron/simulation/assessing.ts', 1],
  // Only a life has rounds to be entered from a real board.
  ['renderer/screens/play/Play.svelte', 1],
  // Staff choose scenarios, so an exhibit offers and compares several lives, and one of any other game.
  ['renderer/screens/exhibit/offer.ts', 2],
  ['renderer/screens/exhibit/attract/Attract.svelte', 1],
]);

const NAMED = `Literal[value=/^(${GAMES.join('|')})$/]`;
const OWNED = '/(setup|story|frame|game)$/i';
const DISGUISED = [
  `BinaryExpression[operator=in]:matches([right.name=${OWNED}], [right.property.name=${OWNED}])`,
  'BinaryExpression[operator=instanceof][right.name=/Game$/]',
  'CallExpression[callee.name=t] > TemplateLiteral > :matches([name=game], [property.name=game])',
];
const GUARDED = ['CallExpression[callee.name=isLife]', 'BinaryExpression > [name=LIVES]'];

/** @type {import('eslint').Rule.RuleModule} */
export const gameBranches = {
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll(sep, '/');
    let allowed = ALLOWED.get(file) ?? 0;
    const selectors = [NAMED, ...DISGUISED, ...(ABOUT_LIVES.test(file) ? [] : GUARDED)];
    return {
      /** @param {import('eslint').Rule.Node} node */
      [selectors.join()](node) {
        if (allowed-- > 0) return;
        const message = 'Ask moduleOf or presenterOf, and not which game it is.';
        context.report({ node, message });
      },
    };
  },
};
