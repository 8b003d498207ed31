import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { launchChromium } from '../../bench/room/chromium';
import { Student } from '../support/student';
import { command, DATA, STAGE, startAfresh, withWindow } from './user';

const asRoot = (program, ...args) => execFileSync(program, args, { cwd: STAGE, stdio: 'inherit' });

/** Installed by root, so the folder is read-only to the user who runs it. */
function throughNpm(folder, source) {
  const prefix = join(STAGE, folder);
  const npm = (...args) =>
    asRoot('npm', ...args, '--global', '--prefix', prefix, '--loglevel=error');
  return {
    program: join(prefix, 'bin/citizens-chess'),
    install: (version) => npm('install', source(version)),
    remove: () => npm('uninstall', 'citizens-chess'),
  };
}

const WAYS = {
  'the .deb': {
    program: '/usr/bin/citizens-chess',
    // Makes Chromium rely on chrome-sandbox, as it must where user namespaces are denied.
    flags: ['--disable-namespace-sandbox'],
    install(version) {
      asRoot('dpkg', '--install', `${version}.deb`);
      expect(statSync('/opt/citizens-chess/chrome-sandbox')).toMatchObject({
        uid: 0,
        mode: 0o104755,
      });
      const licences = readFileSync('/usr/share/doc/citizens-chess/copyright', 'utf8');
      for (const part of [
        'svelte',
        'fraunces',
        'atkinson',
        'cburnett',
        'piscina',
        'fastify',
        'partysocket',
        'Chromium',
      ]) {
        expect(licences).toContain(part);
      }
    },
    remove: () => asRoot('dpkg', '--purge', 'citizens-chess'),
  },
  'an npm tarball': throughNpm('tarball', (version) => join(STAGE, `${version}.tgz`)),
  'a git URL': throughNpm('git', (version) => `git+file://${STAGE}/repository.git#${version}`),
};

const LESSON = {
  group: '7B',
  scenarios: [{ name: 'Brief', rounds: 1 }],
  opponent: 'random',
  seed: 1,
  byLot: true,
  questions: [],
};

function userFiles() {
  return readdirSync(DATA, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'base64')]);
}

async function simulateAndPlay(window) {
  await window.press('Laboratory');
  await window.press('Simulator');
  await window.page.getByLabel('Lives in each').selectOption({ label: '10 lives' });
  await window.press('Live these lives');
  await expect(window.page.getByText('won, of 10 lives')).toHaveCount(2, { timeout: 120_000 });
  await window.press('Back');

  await window.beginLife({ alone: true });
  await window.play('e1e2');
  await expect.poll(async () => (await window.view()).frames.at(-1).event.by).toBe('computer');
  expect((await window.call('lessons.add', LESSON)).failure).toBeUndefined();
  return window.view();
}

/** The server's libraries and the students' page are loaded only now, from inside the package. */
async function joinRoom(window) {
  const room = async () => (await window.call('room.state')).value.view;
  await expect.poll(room).not.toBeNull();
  const { addresses, code } = await room();
  const browser = await launchChromium();
  try {
    const student = new Student(await browser.newPage({ locale: 'en-GB' }));
    await student.page.goto(`${addresses[0].url}/#${code}`);
    await student.formTeam('Owl');
    await expect.poll(async () => (await room()).teams).toHaveLength(1);
    expect(student.errors).toEqual([]);
  } finally {
    await browser.close();
  }
  await window.call('room.close');
}

for (const [way, { program, flags, install, remove }] of Object.entries(WAYS)) {
  test(`from ${way}, it plays, simulates, resumes and opens a room, and the data outlives it`, async () => {
    startAfresh();
    install('1.0.0');
    expect(command(program, '--version')).toBe('1.0.0');
    const played = await withWindow(program, simulateAndPlay, flags);
    expect(readFileSync(join(DATA, 'logs/app.log'), 'utf8')).toContain('1.0.0 started');
    expect(command(program, '--data-dir', DATA, '--json', 'list')).toContain(played.head.id);
    const odds = command(
      program,
      '--json',
      'simulate',
      '--scenario',
      'american-economic-life',
      '--lives',
      '2',
    );
    expect(JSON.parse(odds).lives).toBe(2);
    command(program, 'set-pin', '2468');

    const beforeUpgrade = userFiles();
    install('1.0.1');
    expect(command(program, '--version')).toBe('1.0.1');
    expect(userFiles()).toEqual(beforeUpgrade);
    async function resumeAndTeach(window) {
      await joinRoom(window);
      await window.press(/^Continue/);
      await window.ready();
      expect((await window.view()).frames).toEqual(played.frames);
      // Counted by a worker thread, which loads SQLite for itself.
      expect(await window.call('history.totals', {})).toHaveProperty('value');
    }
    await withWindow(program, resumeAndTeach, ['--room', '127.0.0.1:0']);

    const beforeRemoval = userFiles();
    remove();
    expect(existsSync(program)).toBe(false);
    expect(userFiles()).toEqual(beforeRemoval);
  });
}
