/** The messages that a museum may put in its own words, and how staff find one. */
import { ENGLISH, type MessageKey, type Messages } from '../languages/english';
import type { Language } from '../languages/languages';
import { formatOf, valuesOf } from '../languages/message';

/** The subjects of a visit, in the order in which they are met. They are listed first. */
const OF_A_VISIT =
  'attract visit gifts why throw change again question wall menu opening idle'.split(' ');

/** Subjects behind the PIN or in a classroom. Any other, and so any new one, can be reworded. */
const NOT_FOR_VISITORS = `about backups bin class classroom debrief editor evidence export folder
  health history jobs kiosk lesson new print ready recovery scenarios simulator society staff team totals
  voice worksheet`.split(/\s+/);

const subjectOf = (key: string): string => key.split('.')[0];

function visitorKeys(): MessageKey[] {
  const place = (key: string): number => OF_A_VISIT.indexOf(subjectOf(key)) + 1 || 99;
  return (Object.keys(ENGLISH) as MessageKey[])
    .filter((key) => !NOT_FOR_VISITORS.includes(subjectOf(key)))
    .sort((a, b) => place(a) - place(b));
}

/** Without case, accents or punctuation, none of which anyone copies exactly from a screen. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();
}

/**
 * The keys whose message has every word of `query`, in English or any of `catalogues`. Those that
 * have the words side by side come first. Numbers are ignored, since the app fills them in.
 */
export function findSentences(query: string, catalogues: Messages[]): MessageKey[] {
  const phrase = plain(query);
  if (!phrase) return visitorKeys();
  const words = phrase.split(' ');
  const found = visitorKeys().flatMap((key) => {
    const texts = [...catalogues, ENGLISH].map((messages) => plain(messages[key] ?? ''));
    if (!texts.some((text) => words.every((word) => text.includes(word)))) return [];
    return { key, whole: texts.some((text) => text.includes(phrase)) };
  });
  return found.sort((a, b) => Number(b.whole) - Number(a.whole)).map(({ key }) => key);
}

/** A sound message as it might be shown: a count is 3, and any other value is its name in brackets. */
export function exampleOf(message: string, language: Language): string {
  if (!/[{']/.test(message)) return message;
  const counted = (name: string): boolean =>
    new RegExp(`\\{\\s*${name}\\s*,\\s*(plural|number|selectordinal)`).test(message);
  const values = valuesOf(message).map((name) => [name, counted(name) ? 3 : `[${name}]`]);
  return String(formatOf(message, language).format(Object.fromEntries(values)));
}

/** Screens are laid out for our own words, with about this much to spare. */
export function isMuchLonger(own: string, usual: string): boolean {
  return own.length > Math.max(usual.length * 1.4, usual.length + 8);
}
