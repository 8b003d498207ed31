import { expect, test } from 'vitest';
import { installAdvice, missingRequirements, usesT64Names } from './packages';

function lacking(files: string[], virtualScreen = true) {
  const has = (file: string) => !files.includes(file);
  return missingRequirements({ hasLibrary: has, hasProgram: has }, { virtualScreen });
}

const missing = lacking(['libnss3.so', 'libasound.so.2', 'xvfb-run']);

test('a virtual screen is asked for only when one is needed', () => {
  expect(lacking(['xvfb-run', 'xauth'], false)).toEqual([]);
  expect(lacking(['xvfb-run', 'xauth'], true)).toHaveLength(2);
});

test.each([
  [undefined, ['chromium']],
  ['chromium-browser', []],
  ['google-chrome', []],
])('with %s for a browser, the room’s tests ask for %j', (present, asked) => {
  const inventory = { hasLibrary: () => true, hasProgram: (file: string) => file === present };
  const missing = missingRequirements(inventory, { virtualScreen: false, browser: true });
  expect(missing.map((each) => each['apt-get'])).toEqual(asked);
});

test.each([
  ['glibc 2.36', 'libnss3 libasound2 xvfb'],
  ['glibc 2.39', 'libnss3 libasound2t64 xvfb'],
])('Debian with %s is told to install %s', (glibc, names) => {
  expect(installAdvice(missing, 'apt-get', usesT64Names(glibc))).toContain(
    `sudo apt-get update && sudo apt-get install -y --no-install-recommends ${names}`,
  );
});

test('other systems are given their own names', () => {
  expect(installAdvice(missing, 'dnf', true)).toContain(
    'sudo dnf install -y nss alsa-lib xorg-x11-server-Xvfb',
  );
  expect(installAdvice(missing, 'pacman', true)).toContain(
    'sudo pacman -S --needed nss alsa-lib xorg-server-xvfb',
  );
});

test('an unknown system is told which files it lacks', () => {
  expect(installAdvice(missing, undefined, false)).toContain(
    'libnss3.so, libasound.so.2, xvfb-run',
  );
});
