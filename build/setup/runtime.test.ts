import { join, relative } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { tempFolder, writeFiles } from '../base/testing';
import { verifyChecksum } from './conda-package';
import { ensureRuntime, runtimeIn } from './runtime';

let attempts: string[];

beforeEach(() => {
  attempts = [];
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  return () => said.mockRestore();
});

function source(name: string, state: 'installed' | 'reachable' | 'unreachable') {
  const folder = tempFolder();
  const unpack = () => writeFiles(folder, { [relative(folder, runtimeIn(folder).executable)]: '' });
  if (state === 'installed') unpack();
  async function install() {
    attempts.push(name);
    if (state === 'unreachable') throw new Error('no network');
    unpack();
  }
  return { name, folder, install };
}

test.each([
  ['installed', 'installed', 0, []],
  ['reachable', 'installed', 1, []],
  ['reachable', 'reachable', 0, ['official']],
  ['unreachable', 'reachable', 1, ['official', 'fallback']],
] as const)('official %s, fallback %s', async (official, fallback, taken, tried) => {
  const sources = [source('official', official), source('fallback', fallback)];
  expect((await ensureRuntime(sources)).folder).toBe(sources[taken].folder);
  expect(attempts).toEqual(tried);
  expect(console.error).toHaveBeenLastCalledWith(expect.stringContaining(sources[taken].name));
});

test('a chosen folder comes first, and must hold a runtime', async () => {
  const sources = [source('official', 'installed')];
  const { folder } = source('chosen', 'installed');
  expect((await ensureRuntime(sources, folder)).folder).toBe(folder);
  await expect(ensureRuntime(sources, tempFolder())).rejects.toThrow('there is no');
});

test('with no source in reach, it says what can be done', async () => {
  await expect(ensureRuntime([source('official', 'unreachable')])).rejects.toThrow(
    'ELECTRON_MIRROR',
  );
});

test('each platform has its own executable', () => {
  expect(runtimeIn('dist', 'win32').executable).toBe(join('dist', 'electron.exe'));
  expect(runtimeIn('dist', 'darwin').executable).toBe(
    join('dist', 'Electron.app/Contents/MacOS/Electron'),
  );
});

test('an altered download is refused', () => {
  const sha256OfAbc = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
  const folder = tempFolder({ good: 'abc', altered: 'abd' });
  expect(() => verifyChecksum(join(folder, 'good'), sha256OfAbc)).not.toThrow();
  expect(() => verifyChecksum(join(folder, 'altered'), sha256OfAbc)).toThrow('SHA-256');
});
