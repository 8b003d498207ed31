import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from '../support/app';
import { faultsIn, heardIn, holds } from './faults';
import { Voice } from './voice';

/** Milliseconds: of silence after which Orca has finished, and to wait for what it should say. */
const WAIT = { quiet: 1200, words: 8000 };

/** Orca's defaults, except that it does not name each key, or read a new page from the top. */
const SETTINGS = { enableKeyEcho: false, sayAllOnLoad: false, enableSound: false };

const xdotool = (...args) => execFileSync('xdotool', args, { encoding: 'utf8' });

/** Someone at a real keyboard, whose keys reach Orca before the app, and who hears it out. */
class Listener {
  transcript = [];
  faults = [];

  constructor(voice) {
    this.voice = voice;
  }

  /** There is no window manager to give a new window the keyboard. */
  async turnTo({ app }) {
    const id = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
    );
    xdotool('windowfocus', '--sync', `${id}`);
  }

  press(key, wanted) {
    return this.hear(key, () => xdotool('key', key), wanted);
  }

  type(text, wanted) {
    return this.hear(`Type ${text}`, () => xdotool('type', '--delay', '80', text), wanted);
  }

  /** Tabs until Orca names the control, as nothing else tells a listener where they are. */
  async tabTo(name, key = 'Tab') {
    for (let tries = 0; tries < 30; tries++) {
      if (holds(await this.press(key), name)) return;
    }
    throw new Error(`${key} never reached anything that Orca calls “${name}”.`);
  }

  /** `until` waits for the app, and may give more that must be heard. The rest is for `faultsIn`. */
  async hear(label, action, { until, ...wanted } = {}) {
    const { voice } = this;
    await action();
    Object.assign(wanted, await until?.());
    const since = Date.now();
    const answered = () =>
      voice.lines.length > 0 &&
      (wanted.says ?? []).every((each) => holds(heardIn(voice.lines), each));
    while (!answered() && Date.now() - since < WAIT.words) await sleep(100);
    while (Date.now() - Math.max(since, voice.lines.at(-1)?.at ?? 0) < WAIT.quiet) await sleep(100);

    const lines = voice.take();
    const faults = faultsIn(lines, wanted);
    this.faults.push(
      ...faults.map((fault) => `Line ${this.transcript.length + 1}, ${label}: ${fault}`),
    );
    this.transcript.push(
      label,
      ...lines.map(({ text, cut }) => `    ${cut ? '(cut off) ' : ''}${text}`),
      ...faults.map((fault) => `    FAULT ${fault}`),
    );
    return heardIn(lines);
  }
}

export const test = base.extend({
  async listener({ folder }, use, info) {
    const home = folder();
    const voice = new Voice();
    await voice.open(join(home, 'voice'));
    const profiles = { default: { profile: ['Default', 'default'], ...SETTINGS } };
    writeFileSync(
      join(home, 'user-settings.conf'),
      JSON.stringify({ general: SETTINGS, profiles, pronunciations: {}, keybindings: {} }),
    );
    const log = process.env.ORCA_LOG ? ['--debug-file', info.outputPath('orca.log')] : [];
    const orca = spawn('orca', ['--user-prefs', home, '--disable', 'braille', ...log], {
      env: { ...process.env, SPEECHD_ADDRESS: `unix_socket:${join(home, 'voice')}` },
      stdio: ['ignore', 'inherit', 'ignore'],
    });
    const gone = once(orca, 'exit');
    const listener = new Listener(voice);
    try {
      await expect
        .poll(() => heardIn(voice.lines).join(), 'Orca starts')
        .toContain('Screen reader on');
      voice.take();
      await use(listener);
    } finally {
      orca.kill('SIGKILL');
      await gone;
      voice.server.close();
      const path = info.outputPath('transcript.txt');
      writeFileSync(path, `${listener.transcript.join('\n')}\n`);
      console.log(`What Orca said is in ${path}`);
    }
    expect(listener.faults).toEqual([]);
  },
});
