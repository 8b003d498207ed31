import { z } from 'zod';
import { makeCatalogueFile, parseCatalogueFile, usable } from '../../engine/languages/catalogue';
import { ENGLISH, type Messages } from '../../engine/languages/english';
import { languageSchema, SHIPPED_LANGUAGES, type Language } from '../../engine/languages/languages';
import { shippedMessages } from '../../engine/languages/shipped';
import type { Context } from '../app/context';
import { openWith, saveAs } from '../app/file-dialogs';
import { importCatalogue, importedMessages, languagesIn, messagesOf } from './messages';
import { handler, onlookerHandler } from '../gateway/handler';
import { readyKeys } from './ready-keys';

export function languageHandlers(context: Context) {
  const announce = (): void => context.clients.broadcast('settings', context.store.settings.read());

  /** What staff have imported or reworded. */
  const own = (language: Language): Messages => ({
    ...importedMessages(context.store, language),
    ...usable(context.store.settings.read().voice.wording[language] ?? {}),
  });

  return {
    'languages.list': onlookerHandler(z.void(), () => languagesIn(context.store)),

    'languages.own': onlookerHandler(languageSchema, own),

    'languages.messages': onlookerHandler(languageSchema, async (language) => ({
      ...(await shippedMessages(language)),
      ...own(language),
    })),

    'languages.readyKeys': onlookerHandler(z.array(z.string()).max(100), (texts) =>
      readyKeys(context.store, texts),
    ),

    'languages.survey': handler(z.void(), () =>
      Promise.all(
        languagesIn(context.store).map(async (language) => {
          const known = Object.keys(await messagesOf(context.store, language)).length;
          return {
            language,
            own: Object.keys(importedMessages(context.store, language)).length,
            missing: language.split('-')[0] === 'en' ? 0 : Object.keys(ENGLISH).length - known,
          };
        }),
      ),
    ),

    'languages.export': handler(languageSchema, async (language) =>
      saveAs(
        context.window,
        `${language}.json`,
        makeCatalogueFile(language, await messagesOf(context.store, language)),
      ),
    ),

    'languages.import': handler(z.void(), async () => {
      const file = await openWith(context.window, parseCatalogueFile, ['arb']);
      if (!file) return null;
      const count = await importCatalogue(context.store, file);
      announce();
      return { language: file.language, count, unknownKeys: file.unknownKeys };
    }),

    'languages.remove': handler(languageSchema, (language) => {
      const { db, catalogues, settings } = context.store;
      db.transaction(() => {
        catalogues.remove(language);
        if (SHIPPED_LANGUAGES.includes(language)) return;
        const { exhibit, language: current } = settings.read();
        const left = exhibit.languages.filter((code) => code !== language);
        settings.change({
          language: current === language ? 'en' : current,
          exhibit: { ...exhibit, languages: left.length > 0 ? left : ['en'] },
        });
      })();
      announce();
    }),
  };
}
