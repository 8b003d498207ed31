import type { Language } from '../../../engine/languages/languages';
import { speech } from '../../base/settings.svelte';
import type { Utter } from './speaker';
import { voiceFor } from './voices';

/** For each of a visitor's five steps. */
const RATES = [0.75, 1, 1.3, 1.7, 2.2];
const VOLUMES = [0.1, 0.2, 0.4, 0.67, 1];

/** A voice stumbles on marks of direction, and takes "a4" for an article, or for a syllable and its tone. */
function sayable(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\p{Cc}]/gu, '')
    .replace(
      /\b([a-h])([1-8])\b/g,
      (_, file: string, rank: string) => `${file.toUpperCase()} ${rank}`,
    );
}

/** Speaks through the system, at the visitor's speed and volume. */
export function utterWith(voices: SpeechSynthesisVoice[]): Utter {
  const chosen = new Map<Language, SpeechSynthesisVoice | undefined>();
  return ({ text, language }, on) => {
    if (!chosen.has(language)) chosen.set(language, voiceFor(language, voices));
    const voice = chosen.get(language);
    if (!voice) return undefined;
    const volume = VOLUMES[speech.volume - 1];
    // Chromium tells Speech Dispatcher no volume, but espeak-ng takes one from the text.
    const amplitude = /espeak/i.test(voice.name) ? `\u0001${Math.round(volume * 150)}A` : '';
    const utterance = Object.assign(new SpeechSynthesisUtterance(amplitude + sayable(text)), {
      voice,
      lang: voice.lang,
      rate: RATES[speech.speed - 1],
      volume,
      onstart: on.start,
      onend: on.end,
      onerror: on.end,
    });
    speechSynthesis.speak(utterance);
    return () => speechSynthesis.cancel();
  };
}
