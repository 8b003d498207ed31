/** A device's language and display are its own, and never the teacher's. */
import { DEFAULT_SETTINGS } from '../../engine/exhibit/settings';
import type { Messages } from '../../engine/languages/english';
import { SHIPPED_LANGUAGES, type Language } from '../../engine/languages/languages';
import { languages, loadCatalogue, loadLanguages } from '../base/catalogue.svelte';
import { mode, settings, visitorChoices } from '../base/settings.svelte';

const FIRST_WORDS = import.meta.glob<Messages>(
  ['../../locales/*/{access,common,device,errors}.json', '!**/en/*'],
  { import: 'default' },
);

/** Enough of a language to join in. The room answers no call before that. */
export async function firstWords(language: Language): Promise<Messages> {
  const files = Object.entries(FIRST_WORDS).filter(([path]) => path.includes(`/${language}/`));
  return Object.assign({}, ...(await Promise.all(files.map(([, load]) => load()))));
}

/** The student's choice, or else the first of the browser's languages that is on offer. */
async function speak(): Promise<void> {
  const wanted = [visitorChoices().language, ...navigator.languages].flatMap((code) =>
    code ? [code, code.split('-')[0]] : [],
  );
  const language = wanted.find((code) => languages.all.includes(code)) ?? 'en';
  await loadCatalogue(language);
  settings.language = language;
}

export async function loadFirstSettings(): Promise<void> {
  mode.classroom = true;
  // Thirty devices in one room are better silent.
  Object.assign(settings, DEFAULT_SETTINGS, { sound: false }, visitorChoices());
  languages.all = SHIPPED_LANGUAGES;
  await speak();
}

/** With the languages and corrections that the teacher has imported. */
export async function loadRoomLanguage(): Promise<void> {
  await loadLanguages();
  await speak();
}
