import { expect, test } from 'vitest';
import { ENGLISH } from './english';
import { SHIPPED_LANGUAGES } from './languages';
import { faultIn, valuesOf } from './message';

const FILES = import.meta.glob('../../locales/*/*.json', { eager: true, import: 'default' });

function readCatalogue(language) {
  const files = Object.keys(FILES).filter((path) => path.includes(`/${language}/`));
  return Object.assign({}, ...files.map((path) => FILES[path]));
}

test('every English file is in use', () => {
  expect(ENGLISH).toEqual(readCatalogue('en'));
});

test.each(SHIPPED_LANGUAGES.slice(1))('%s has every message, with the same values', (language) => {
  const messages = readCatalogue(language);
  const keys = Object.keys(ENGLISH);
  expect(keys.filter((key) => !messages[key] && ENGLISH[key])).toEqual([]);
  expect(Object.keys(messages).filter((key) => !(key in ENGLISH))).toEqual([]);
  expect(keys.flatMap((key) => faultIn(key, messages[key]) ?? [])).toEqual([]);
  expect(
    keys.filter((key) => `${valuesOf(messages[key])}` !== `${valuesOf(ENGLISH[key])}`),
  ).toEqual([]);
  const isSentence = (key) => ENGLISH[key].replace(/\{.*\}/, '').length > 45;
  expect(keys.filter((key) => isSentence(key) && messages[key] === ENGLISH[key])).toEqual([]);
});
