import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { tempFolder, writeFiles } from './base/testing';
import { buildIsStale, OUTPUTS, recordBuild } from './staleness';

let root: string;
const build = async () => writeFiles(root, Object.fromEntries(OUTPUTS.map((file) => [file, ''])));

beforeEach(async () => {
  root = tempFolder({ 'engine/chess/board.ts': 'one', 'package-lock.json': '{}' });
  await recordBuild(root, build);
});

test('a checkout that was never built is stale', () => {
  expect(buildIsStale(tempFolder())).toBe(true);
});

test.each(['engine/chess/board.ts', 'renderer/New.svelte', 'package-lock.json'])(
  'writing %s makes the build stale',
  (file) => {
    writeFiles(root, { [file]: 'two' });
    expect(buildIsStale(root)).toBe(true);
  },
);

test.each(['engine/chess/board.ts', 'out/main/cli.js'])('deleting %s makes it stale', (file) => {
  rmSync(join(root, file));
  expect(buildIsStale(root)).toBe(true);
});

test('tests, documents and unchanged contents leave it fresh', () => {
  writeFiles(root, { 'engine/a.test.ts': '', 'README.md': '', 'engine/chess/board.ts': 'one' });
  expect(buildIsStale(root)).toBe(false);
});

test('a failed build is stale', async () => {
  await expect(recordBuild(root, () => Promise.reject(new Error('broken')))).rejects.toThrow();
  expect(buildIsStale(root)).toBe(true);
});

test('an edit made during the build is noticed', async () => {
  await recordBuild(root, async () => writeFiles(root, { 'engine/chess/board.ts': 'two' }));
  expect(buildIsStale(root)).toBe(true);
});
