/** The system's own voices. Nothing asks for them before they are needed: espeak-ng has 13,000. */
import type { Language } from '../../../engine/languages/languages';

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'name' | 'localService' | 'default'>;

/** Milliseconds. The list is empty at first, and a system with no voices never says so. */
const LISTING = 8000;

/** Tags that voices go by, where ours is another. */
const OUR_TAGS: Record<string, string> = { cmn: 'zh', no: 'nb', tl: 'fil' };

/** The best voice for a language among those that need no network. */
export function voiceFor<Kind extends Voice>(language: Language, voices: Kind[]): Kind | undefined {
  const { language: wanted, region = '' } = new Intl.Locale(language).maximize();
  let best: { voice: Kind; merit: number } | undefined;
  for (const voice of voices) {
    const [tag, ...rest] = voice.lang.toLowerCase().split(/[-_]/);
    if (!voice.localService || (OUR_TAGS[tag] ?? tag) !== (OUR_TAGS[wanted] ?? wanted)) continue;
    const local = rest.join('-') === region.toLowerCase();
    // espeak-ng's other Mandarin voice reads most characters as English, with their tones as numbers.
    const pinyin = rest.includes('pinyin');
    // These read the same characters as Cantonese.
    if (tag === 'zh' && !local && ['hk', 'mo', 'yue'].includes(rest[0])) continue;
    // After a plus comes one of espeak-ng's hundred disguises, such as a whisper or a robot.
    const plain = !voice.name.includes('+');
    const merit =
      8 * Number(plain) +
      4 * Number(voice.default) +
      2 * Number(local || pinyin) +
      Number(!rest[0]);
    if (!best || merit > best.merit) best = { voice, merit };
  }
  return best?.voice;
}

export async function listVoices(): Promise<SpeechSynthesisVoice[]> {
  const until = performance.now() + LISTING;
  while (speechSynthesis.getVoices().length === 0 && performance.now() < until)
    await new Promise((resolve) => setTimeout(resolve, 100));
  return speechSynthesis.getVoices();
}

/** Those of the languages that this machine cannot speak. It may take some seconds. */
export async function languagesWithoutVoice(languages: Language[]): Promise<Language[]> {
  const voices = await listVoices();
  return languages.filter((language) => !voiceFor(language, voices));
}
