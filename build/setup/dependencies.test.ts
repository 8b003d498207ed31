import { expect, test } from 'vitest';
import { tempFolder } from '../base/testing';
import { dependenciesAreStale, isSupportedNode } from './dependencies.mjs';

const lock = JSON.stringify({
  packages: {
    '': { version: '0.1.0' },
    'node_modules/a': { version: '1.0.0' },
    'node_modules/mac-only': { version: '1.0.0', optional: true },
  },
});

test('a fresh clone needs its packages', () => {
  expect(dependenciesAreStale(tempFolder({ 'package-lock.json': lock }))).toBe(true);
});

test.each([
  ["all but another platform's package", { 'node_modules/a': { version: '1.0.0' } }, false],
  ['another version', { 'node_modules/a': { version: '0.9.0' } }, true],
  ['a package missing', {}, true],
])('node_modules with %s', (_, packages, stale) => {
  const root = tempFolder({
    'package-lock.json': lock,
    'node_modules/.package-lock.json': JSON.stringify({ packages }),
  });
  expect(dependenciesAreStale(root)).toBe(stale);
});

test('Node is supported from 20.19', () => {
  expect(['18.20.0', '20.18.3', '20.19.0', '24.0.0'].filter(isSupportedNode)).toEqual([
    '20.19.0',
    '24.0.0',
  ]);
});
