import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { floors } from './build/lint/floors.mjs';
import { GAME_FOLDERS, gameBranches } from './build/lint/games.mjs';
import svelteConfig from './svelte.config.js';

const TESTS = ['**/*.test.ts', 'e2e/**'];

const folders = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})(/|$)`,
  message: 'Imports point one way: electron knows db and engine; db and renderer know engine.',
});
const electron = { regex: '^electron(/|$)', message: 'Only electron/ may use Electron.' };
const node = {
  regex: `^(node:.*|better-sqlite3|${builtinModules.join('|')})$`,
  message: 'This code must run without Node.',
};
const forbidImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});

const PURE = 'The engine is pure: time, chance and input come in as arguments.';
const impureGlobals = Object.keys({ ...globals.browser, ...globals.node })
  .filter((name) => !['structuredClone', 'TextDecoder', 'TextEncoder'].includes(name))
  .concat('Date');

// No rule here needs type information, which would make linting several times slower.
export default defineConfig(
  globalIgnores(['.cache', 'dist', 'out', 'playwright-report', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    files: ['*/**/*.{ts,mjs,svelte}'],
    ignores: TESTS,
    plugins: { project: { rules: { floors, 'game-branches': gameBranches } } },
    rules: { 'project/floors': 'error' },
  },
  {
    files: ['{engine,db,electron,renderer}/**/*.{ts,svelte}'],
    ignores: [...TESTS, ...GAME_FOLDERS],
    rules: { 'project/game-branches': 'error' },
  },
  { ignores: ['engine/**', 'renderer/**'], languageOptions: { globals: globals.node } },
  { files: ['renderer/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    // svelte-check reports undefined names, and unlike this rule it knows about types.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['engine/**/*.ts'],
    ignores: TESTS,
    rules: {
      ...forbidImports(folders('db', 'electron', 'renderer'), electron, node),
      'no-restricted-globals': ['error', ...impureGlobals.map((name) => ({ name, message: PURE }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
    },
  },
  {
    // These may use Node, to read their cases from files.
    files: ['engine/**/*.test.ts'],
    rules: forbidImports(folders('db', 'electron', 'renderer'), electron),
  },
  { files: ['db/**/*.ts'], rules: forbidImports(folders('electron', 'renderer'), electron) },
  { files: ['electron/**/*.ts'], rules: forbidImports(folders('renderer')) },
  {
    files: ['renderer/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: {
      ...forbidImports(
        folders('db'),
        { ...folders('electron'), allowTypeImports: true },
        electron,
        node,
      ),
      // `import { type A }` would still load the module.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    // The window's types are inferred from these, so that the two sides cannot drift apart.
    files: ['electron/api.ts', 'electron/*/*handlers.ts', 'electron/*/handlers/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
