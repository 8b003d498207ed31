/** An exhibit, out of one database and into another. */
import { unlessDamaged } from '../../db/base/damage';
import type { Store } from '../../db/store';
import { LOGO_OWNERS, type Logos } from '../../engine/exhibit/logo';
import { displaySchema } from '../../engine/exhibit/settings';
import type { ExhibitFile } from '../../engine/exhibit/settings-file';
import { usable, type Catalogue } from '../../engine/languages/catalogue';
import { SHIPPED_LANGUAGES, type Language } from '../../engine/languages/languages';

/** A damaged logo is left out until it is repaired, so that the exhibit can always start. */
export function logosIn(store: Store): Logos {
  const rows = unlessDamaged(() => store.logos.all()) ?? [];
  return Object.fromEntries(rows.map(({ id, content }) => [id, content]));
}

export function replaceLogos(store: Store, logos: Logos): void {
  for (const owner of LOGO_OWNERS) {
    const logo = logos[owner];
    if (logo) store.logos.put(owner, logo);
    else store.logos.remove(owner);
  }
}

/** Messages that an upgrade has outdated stay behind, or the file would be refused. */
export function packExhibit(store: Store): Required<ExhibitFile> {
  const { sound, notation, flatTable, exhibit, voice, realLives, ...rest } = store.settings.read();
  const wording = Object.entries(voice.wording).map(([code, own]) => [code, usable(own)]);
  // Said outright, so that corrections undone here are undone where an earlier file took them.
  const uncorrected = exhibit.languages
    .filter((language) => !store.catalogues.find(language))
    .map((language) => ({ language, messages: {} }));
  return {
    sound,
    display: displaySchema.parse(rest),
    notation,
    flatTable,
    keys: rest.keys,
    exhibit,
    voice: { ...voice, wording: Object.fromEntries(wording) },
    realLives,
    ownQuestion: rest.ownQuestion,
    hours: rest.hours,
    cardLink: rest.cardLink,
    ownScenarios: store.scenarios.all().filter(({ id }) => exhibit.scenarios.includes(id)),
    catalogues: store.catalogues
      .all()
      .map(({ content }) => ({ language: content.language, messages: usable(content.messages) }))
      .concat(uncorrected),
    logos: logosIn(store),
  };
}

/** Replaces only what an earlier file brought. True if the result is not what this file says. */
function cloneCatalogue(store: Store, { language, messages }: Catalogue): boolean {
  const before = unlessDamaged(() => store.catalogues.find(language));
  const own = Object.entries(usable(before?.messages ?? {})).filter(
    ([key]) => !before?.cloned?.includes(key),
  );
  const kept = Object.fromEntries(own);
  const cloned = Object.keys(messages).filter((key) => !(key in kept));
  if (SHIPPED_LANGUAGES.includes(language) && own.length + cloned.length === 0)
    store.catalogues.remove(language);
  else store.catalogues.put(language, { language, messages: { ...messages, ...kept }, cloned });
  return own.some(([key, text]) => messages[key] !== text);
}

/**
 * All of it or none. What the file does not speak of stays as it is. Returns the languages in which
 * this machine's own corrections were kept over the file's wording.
 */
export function unpackExhibit(store: Store, file: ExhibitFile): Language[] {
  const { ownScenarios, catalogues = [], logos, display, ...settings } = file;
  return store.db.transaction(() => {
    for (const { id, content } of ownScenarios) store.scenarios.put(id, content);
    if (logos) replaceLogos(store, logos);
    const corrected: Language[] = [];
    for (const each of catalogues) if (cloneCatalogue(store, each)) corrected.push(each.language);
    store.settings.change({ ...settings, ...display });
    return corrected;
  })();
}
