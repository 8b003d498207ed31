/** Each language's messages: those shipped, under those that staff imported. */
import { unlessDamaged } from '../../db/base/damage';
import type { Store } from '../../db/store';
import { differences, usable, type Catalogue } from '../../engine/languages/catalogue';
import type { Messages } from '../../engine/languages/english';
import { SHIPPED_LANGUAGES, type Language } from '../../engine/languages/languages';
import { shippedMessages } from '../../engine/languages/shipped';

export function importedMessages(store: Store, language: Language): Messages {
  return usable(unlessDamaged(() => store.catalogues.find(language))?.messages ?? {});
}

export async function messagesOf(store: Store, language: Language): Promise<Messages> {
  return { ...(await shippedMessages(language)), ...importedMessages(store, language) };
}

export function languagesIn(store: Store): Language[] {
  const added = unlessDamaged(() => store.catalogues.all())?.map(({ id }) => id) ?? [];
  return [...new Set([...SHIPPED_LANGUAGES, ...added])];
}

/** Takes the place of what was imported before. Gives the number of messages kept. */
export async function importCatalogue(
  store: Store,
  { language, messages }: Catalogue,
): Promise<number> {
  const own = differences(messages, await shippedMessages(language));
  // The file has every message, so those that are unchanged still belong to the exhibit file.
  const before = unlessDamaged(() => store.catalogues.find(language));
  const cloned = before?.cloned?.filter((key) => before.messages[key] === messages[key]);
  store.catalogues.put(language, { language, messages: own, cloned });
  return Object.keys(own).length;
}
