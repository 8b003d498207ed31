import type { Messages } from './english';
import type { Language } from './languages';

const FILES = import.meta.glob<Messages>(['../../locales/*/*.json', '!../../locales/en/*'], {
  import: 'default',
});

/** English is in every bundle already. A region's form, such as `pt-PT`, starts from the language's. */
export async function shippedMessages(language: Language): Promise<Messages> {
  const folder = `/locales/${language.split('-')[0]}/`;
  const files = Object.keys(FILES).filter((path) => path.includes(folder));
  return Object.assign({}, ...(await Promise.all(files.map((path) => FILES[path]()))));
}
