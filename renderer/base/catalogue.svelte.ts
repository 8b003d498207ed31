import { SvelteMap } from 'svelte/reactivity';
import type { Messages } from '../../engine/languages/english';
import type { Language } from '../../engine/languages/languages';
import { call } from './api';

/** Of the languages that have been shown. */
export const catalogues = new SvelteMap<Language, Messages>();

/** Those that can be chosen. */
export const languages = $state({ all: [] as Language[] });

/** Always asks again, since staff may have imported a correction. */
export async function loadCatalogue(language: Language): Promise<void> {
  const messages = await call('languages.messages', language);
  if (JSON.stringify(messages) !== JSON.stringify(catalogues.get(language)))
    catalogues.set(language, messages);
}

export async function loadLanguages(): Promise<void> {
  languages.all = await call('languages.list');
}
