import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Speaker } from './speaker';
import { voiceFor } from './voices';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function speakerWith(answer) {
  const begun = [];
  const speaker = new Speaker(({ text, language }, on) => {
    if (language !== 'en') return undefined;
    begun.push({ text, ...on });
    answer?.(on);
    return () => setTimeout(on.end);
  });
  return { speaker, begun, texts: () => begun.map(({ text }) => text) };
}

const english = (...texts) => texts.map((text) => ({ text, language: 'en' }));

test('phrases are said one at a time, and those with no voice are passed over', () => {
  const { speaker, begun, texts } = speakerWith();
  speaker.say([...english('one'), { text: 'deux', language: 'fr' }, ...english('three')]);
  expect(texts()).toEqual(['one']);
  begun[0].end();
  expect([texts(), speaker.busy]).toEqual([['one', 'three'], true]);
  begun[1].end();
  expect(speaker.busy).toBe(false);
});

test('a key cuts the screen short, but not a move, and the end of what was cut ends nothing else', () => {
  const { speaker, texts } = speakerWith();
  speaker.say([...english('title', 'lead'), { text: 'e2 to e4', language: 'en', kept: true }]);
  speaker.interrupt();
  speaker.interrupt();
  vi.advanceTimersByTime(10);
  expect([texts(), speaker.busy]).toEqual([['title', 'e2 to e4'], true]);
});

test.each([
  ['never starts', () => {}],
  ['never ends', (on) => setTimeout(on.start)],
])('a voice that %s is waited for once, and again when it has recovered', (_, answer) => {
  const { speaker, begun } = speakerWith(answer);
  speaker.say(english('one', 'two', 'three'));
  vi.advanceTimersByTime(5000);
  expect(speaker.busy).toBe(false);
  speaker.say(english('four'));
  expect(speaker.busy).toBe(false);
  begun.at(-1).end();
  expect([begun.at(-1).text, speaker.busy]).toEqual(['four', true]);
});

const VOICES = [
  ['English (Caribbean)', 'en-029'],
  ['English (America)+whisper', 'en-US'],
  ['English (America)', 'en-US'],
  ['Sinji', 'zh-HK'],
  ['Mandarin, latin as English', 'cmn'],
  ['Mandarin, latin as Pinyin', 'cmn-LATN-PINYIN'],
  ['Hoda', 'ar_EG'],
  ['Cloud', 'fr-FR', false],
  ['Welsh', 'cy'],
].map(([name, lang, localService = true]) => ({ name, lang, localService, default: false }));

test.each([
  ['en', 'English (America)'],
  ['zh', 'Mandarin, latin as Pinyin'],
  ['ar', 'Hoda'],
  ['cy', 'Welsh'],
  ['fr', undefined],
  ['de', undefined],
])('the voice for %s is %s', (language, name) => {
  expect(voiceFor(language, VOICES)?.name).toBe(name);
});
