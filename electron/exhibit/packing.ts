/** An exhibit, out of one database and into another. */
import { unlessDamaged } from '../../db/damage';
import type { Store } from '../../db/store';
import { LOGO_OWNERS, type Logos } from '../../engine/exhibit/logo';
import { displaySchema } from '../../engine/exhibit/settings';
import type { ExhibitFile } from '../../engine/exhibit/settings-file';
import { usable } from '../../engine/languages/catalogue';
import { SHIPPED_LANGUAGES } from '../../engine/languages/languages';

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
  const { sound, notation, flatTable, exhibit, voice, ...rest } = store.settings.read();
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
    exhibit,
    voice: { ...voice, wording: Object.fromEntries(wording) },
    ownScenarios: store.scenarios.all().filter(({ id }) => exhibit.scenarios.includes(id)),
    catalogues: store.catalogues
      .all()
      .map(({ content }) => ({ ...content, messages: usable(content.messages) }))
      .concat(uncorrected),
    logos: logosIn(store),
  };
}

/** All of it or none. What the file does not speak of stays as it is. */
export function unpackExhibit(store: Store, file: ExhibitFile): void {
  const { ownScenarios, catalogues = [], logos, display, ...settings } = file;
  store.db.transaction(() => {
    for (const { id, content } of ownScenarios) store.scenarios.put(id, content);
    for (const { language, messages } of catalogues) {
      const asShipped = SHIPPED_LANGUAGES.includes(language) && Object.keys(messages).length === 0;
      if (asShipped) store.catalogues.remove(language);
      else store.catalogues.put(language, { language, messages });
    }
    if (logos) replaceLogos(store, logos);
    store.settings.change({ ...settings, ...display });
  })();
}
