import { expect } from '@playwright/test';
import { cli } from '../support/app';

export const PIN = '2468';

/** A locked exhibit on its opening screen, with what staff chose for it. */
export async function openExhibit({ launch, folder }, choices = {}, env = {}) {
  const dataDir = folder();
  cli('set-pin', PIN, '--data-dir', dataDir);
  const window = await launch({ dataDir, env });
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

/** Milliseconds: of silence that ends a speech, and before Select is more than its own echo. */
const [SILENCE, ECHO] = [30, 420];

const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** A visitor who has the keypad and the voice, and cannot see the page. */
export class Listener {
  /** Keys and sentences, in order. */
  transcript = [];
  said = [];
  #page;
  #saidAt = 0;
  #selectedAt = 0;

  static async at({ page }) {
    const listener = new Listener();
    listener.#page = page;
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
    const until = Date.now() + 20_000;
    while (!words.test(since()) || Date.now() < this.#saidAt + SILENCE) {
      if (Date.now() > until) expect(since(), 'The voice fell silent').toMatch(words);
      await sleep(10);
    }
    return since();
  }

  /** Presses an arrow or Select, and gives the answer. Every key must have one. */
  async press(key, answer = /./) {
    const selects = key === 'Select';
    if (selects)
      await sleep(
        Math.max(this.#selectedAt, this.#saidAt - 100) * Number(this.#selectedAt > 0) +
          ECHO -
          Date.now(),
      );
    const from = this.said.length;
    this.transcript.push(key);
    await this.#page.keyboard.press(selects ? 'Enter' : `Arrow${key}`);
    this.#selectedAt = selects ? Date.now() : 0;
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
