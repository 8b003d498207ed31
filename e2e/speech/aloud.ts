// Through the real Speech Dispatcher and espeak-ng, whose sound goes to a file and not to a speaker.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startSpeechService } from '../../bench/base/speech-service';
import { expect, test as base } from '../support/app';
import { openExhibit, PIN } from './listener';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt', 'vi', 'zh', 'ar'];

const test = base.extend({
  async service({ folder }, use) {
    const home = folder();
    const sound = join(home, 'sound.raw');
    const { daemon, env } = await startSpeechService(home, sound);
    await use({ daemon, sound, env });
    daemon.kill();
  },
});

/** Notes what becomes of each utterance, and changes nothing. */
async function overhear({ page }) {
  await page.evaluate(() => {
    const { speak } = SpeechSynthesis.prototype;
    window.heard = [];
    SpeechSynthesis.prototype.speak = function (utterance) {
      const { text, voice } = utterance;
      const note = { text, voice: voice.name, lang: voice.lang, events: [] };
      window.heard.push(note);
      for (const type of ['start', 'end', 'error'])
        utterance.addEventListener(type, () => note.events.push(type));
      speak.call(this, utterance);
    };
  });
  const heard = () => page.evaluate(() => window.heard);
  const finished = async () => (await heard()).filter(({ events }) => `${events}` === 'start,end');
  const until = (words) =>
    expect.poll(async () => (await finished()).at(-1)?.text ?? '').toMatch(words);
  return { heard, finished, until };
}

test('the staff’s test starts and ends in all eight languages', async ({
  launch,
  folder,
  service,
}) => {
  const window = await openExhibit(
    { launch, folder },
    { languages: LANGUAGES },
    { env: service.env },
  );
  const { finished } = await overhear(window);
  await window.unlock(PIN);
  await window.press('Hear a test');
  await window.sees('Every language on offer has a voice.');
  await expect.poll(async () => (await finished()).length).toBe(LANGUAGES.length);
  const spoken = await finished();
  console.log(spoken.map(({ lang, voice }) => `${lang}: ${voice}`).join('\n'));
  expect(spoken.map(({ lang }) => lang.split('-')[0])).toEqual(LANGUAGES.with(6, 'cmn'));
});

test('a visit opens aloud, at the visitor’s volume, and outlives its voice', async ({
  launch,
  folder,
  service,
}) => {
  const window = await openExhibit(
    { launch, folder },
    {},
    { env: service.env, args: ['--seed', '10'] },
  );
  const { heard, finished, until } = await overhear(window);
  await window.page.keyboard.press('ArrowDown');
  await until(/button$/);
  await window.page.keyboard.press('Enter');
  const opening = (await finished()).length;
  await expect.poll(async () => (await finished()).length).toBeGreaterThan(opening + 1);
  await until(/button$|chosen$/);
  console.log((await heard()).map(({ text, events }) => `${events}: ${text}`).join('\n'));

  async function peakAfter(button, words) {
    const from = statSync(service.sound).size;
    await window.press(button);
    await until(words);
    const sound = readFileSync(service.sound);
    let peak = 0;
    // The last half, since the sentence before may have been cut short in the first.
    for (let at = sound.length - 2; at > (from + sound.length) / 2; at -= 2)
      peak = Math.max(peak, sound.readInt16LE(at));
    return peak;
  }
  await window.press('Display');
  await until(/chosen$/);
  const loud = await peakAfter('Quieter', /Volume 3 of 5|Quieter/);
  await window.press('Quieter');
  const quiet = await peakAfter('Quieter', /Volume 1 of 5/);
  console.log({ loud, quiet });
  expect(quiet).toBeGreaterThan(0);
  expect(quiet).toBeLessThan(loud / 2);
  await window.press('Close');

  service.daemon.kill('SIGKILL');
  for (const way of [
    'Skip',
    'Go on',
    'Begin without a guess',
    'Follow the arrow',
    'Let the computer play',
  ])
    await window.press(way);
  // No key hurries these rounds, and each would wait for its sentence.
  await window.sees(/^Round ([3-9]|1\d) of 12/);
});
