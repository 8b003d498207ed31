import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { root } from '../base/paths';
import { tempFolder, writeFiles } from '../base/testing';
import { taskFor } from './task.mjs';
import { workingCopy } from './working-copy.mjs';

const CASES: [string[], string][] = [
  [[], 'start'],
  [['--kiosk'], 'start'],
  [['--seed', '4'], 'start'],
  [['--data-dir'], 'start'],
  [['--data-dir', 'list'], 'start'],
  [['--data-dir', 'a b', '--kiosk'], 'start'],
  [['list'], 'cli'],
  [['lsit'], 'cli'],
  [['--help'], 'cli'],
  [['--json', 'list'], 'cli'],
  [['--data-dir', 'a b', 'set-pin'], 'cli'],
  [['--data-dir=a', '--json', 'list'], 'cli'],
];

test.each(CASES)('%j goes to %s', (args, task) => {
  expect(taskFor(args)).toBe(task);
});

test.runIf(process.platform === 'linux').each(CASES)('the script sends %j to %s', (args, task) => {
  const folder = tempFolder({
    'bin/citizens-chess': readFileSync(join(root, 'build/resources/citizens-chess.sh'), 'utf8'),
    'citizens-chess': '#!/bin/sh\n[ "$ELECTRON_RUN_AS_NODE" ] && printf cli || printf start',
  });
  chmodSync(join(folder, 'citizens-chess'), 0o755);
  const script = join(folder, 'bin/citizens-chess');
  expect(execFileSync('sh', [script, ...args], { encoding: 'utf8' })).toBe(task);
});

test.runIf(process.platform !== 'win32')('the script finds its way in a macOS bundle', () => {
  const folder = tempFolder({
    'Resources/bin/citizens-chess': readFileSync(
      join(root, 'build/resources/citizens-chess.sh'),
      'utf8',
    ),
    'Resources/app.asar/out/main/cli.js': 'the commands',
    'MacOS/Citizen’s Chess': '#!/bin/sh\ncat "$1"',
  });
  chmodSync(join(folder, 'MacOS/Citizen’s Chess'), 0o755);
  const script = join(folder, 'Resources/bin/citizens-chess');
  expect(execFileSync('sh', [script, 'list'], { encoding: 'utf8' })).toBe('the commands');
});

test('an upgrade replaces the sources in the cache and keeps what was downloaded', () => {
  const cache = tempFolder();
  const installed = tempFolder({
    'package.json': '{ "files": ["engine", "!**/*.test.ts"] }',
    'engine/kept.ts': 'one',
    'engine/dropped.ts': '',
  });
  const copy = workingCopy(installed, cache);
  writeFiles(copy, { 'node_modules/a': '' });
  writeFiles(installed, { 'engine/kept.ts': 'two' });
  rmSync(join(installed, 'engine/dropped.ts'));

  expect(workingCopy(installed, cache)).toBe(copy);
  expect(readFileSync(join(copy, 'engine/kept.ts'), 'utf8')).toBe('two');
  expect(existsSync(join(copy, 'engine/dropped.ts'))).toBe(false);
  expect(existsSync(join(copy, 'node_modules/a'))).toBe(true);
});

test('no script has a name that breaks a global install from git', () => {
  const breaking = ['build', 'prepare', 'prepack', 'preinstall', 'install', 'postinstall'];
  expect(Object.keys(manifest.scripts).filter((name) => breaking.includes(name))).toEqual([]);
});
