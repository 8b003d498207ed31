import { expect } from '@playwright/test';
import { cli } from '../support/app';

export const PIN = '2468';

/** A locked exhibit on its opening screen, with what staff chose for it. */
export async function openExhibit({ launch, folder }, choices = {}, options = {}) {
  const dataDir = folder();
  cli('set-pin', PIN, '--data-dir', dataDir);
  const window = await launch({ dataDir, ...options });
  await window.page.locator('main').waitFor();
  await window.page.evaluate(async (choices) => {
    const { value } = await window.bridge.call('settings.read');
    await window.bridge.call('settings.change', { exhibit: { ...value.exhibit, ...choices } });
    await window.bridge.call('staff.enter');
  }, choices);
  await window.page.reload();
  await window.page.locator('.begin :focus').waitFor();
  return window;
}

/** Runs in the page. It has an English voice, a French one that needs the network, and no sound. */
function standIn() {
  const voices = [
    { name: 'Local', lang: 'en-US', localService: true, default: false },
    { name: 'Online', lang: 'fr-FR', localService: false, default: true },
  ];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const synthesis = {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      void window.hear({ text: utterance.text, rate: utterance.rate, volume: utterance.volume });
      queueMicrotask(utterance.onstart);
      setTimeout(utterance.onend, 2);
    },
  };
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });

  // Time passes twenty times as fast, so that no key has to be pressed just to hurry it.
  const [wait, now, began] = [setTimeout, Date.now, Date.now()];
  window.setTimeout = (run, time, ...rest) =>
    wait(run, time >= 400 && time < 4000 ? time / 20 : time, ...rest);
  Date.now = () => began + (now() - began) * 20;
}

/** Milliseconds of silence that end a speech. */
const SILENCE = 30;
const CODES = { Select: 13, Left: 37, Up: 38, Right: 39, Down: 40 };

const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** A visitor who has the keypad and the voice, and cannot see the page. */
export class Listener {
  /** Keys and sentences, in order. */
  transcript = [];
  said = [];
  #devtools;
  #saidAt = 0;
  #presses = 0;

  static async at({ page }) {
    const listener = new Listener();
    listener.#devtools = await page.context().newCDPSession(page);
    await page.exposeFunction('hear', (utterance) => {
      listener.latest = utterance;
      listener.said.push(utterance.text);
      listener.transcript.push(`  ${utterance.text}`);
      listener.#saidAt = Date.now();
    });
    await page.evaluate(standIn);
    return listener;
  }

  get last() {
    return this.said.at(-1) ?? '';
  }

  /** All that was said from the sentence numbered `from`, once it matches and the voice has paused. */
  async hears(words, from = this.said.length) {
    const since = () => this.said.slice(from).join('\n');
    const until = Date.now() + 15_000;
    while (!words.test(since()) || Date.now() < this.#saidAt + SILENCE) {
      if (Date.now() > until) expect(since(), 'The voice fell silent').toMatch(words);
      await sleep(10);
    }
    return since();
  }

  /** Presses an arrow or Select, and gives the answer. Every key must have one. */
  async press(key, answer = /./) {
    const from = this.said.length;
    this.transcript.push(key);
    const name = key === 'Select' ? 'Enter' : `Arrow${key}`;
    // A second later each time, as if the sentences had taken their time, so that none is an echo.
    const timestamp = Date.now() / 1000 + ++this.#presses;
    const press = { key: name, code: name, windowsVirtualKeyCode: CODES[key], timestamp };
    const text = key === 'Select' ? '\r' : undefined;
    await this.#devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...press });
    await this.#devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...press });
    return this.hears(answer, from);
  }

  /** Goes from choice to choice until one sounds right. */
  async find(words, key = 'Down') {
    for (let tries = 0; tries < 40 && !words.test(this.last); tries++) await this.press(key);
    expect(this.last).toMatch(words);
  }

  async choose(words, answer, key) {
    await this.find(words, key);
    return this.press('Select', answer);
  }
}
