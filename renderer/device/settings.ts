/** A device's language and display are its own, and never the teacher's. */
import { DEFAULT_SETTINGS } from '../../engine/exhibit/settings';
import { SHIPPED_LANGUAGES } from '../../engine/languages/languages';
import { languages, loadCatalogue, loadLanguages } from '../base/catalogue.svelte';
import { mode, settings, visitorChoices } from '../base/settings.svelte';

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
