import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { CATALOGUES } from './catalogues';

/** The names of a message's arguments, however deeply they are nested. */
function argumentsOf(message) {
  const names = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type !== 0 && value ? [value] : []),
      ...Object.values(options).flatMap((option) => names(option.value)),
    ]);
  const format = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true });
  return [...new Set(names(format.getAst()))].sort();
}

const shapeOf = (catalogue) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, message]) => [key, message && argumentsOf(message)]),
  );

test.each(Object.keys(CATALOGUES).slice(1))(
  '%s has every message, with the same arguments',
  (language) => {
    expect(shapeOf(CATALOGUES[language])).toEqual(shapeOf(CATALOGUES.en));
    const sentences = Object.keys(CATALOGUES.en).filter((key) => CATALOGUES.en[key].length > 45);
    expect(sentences.filter((key) => CATALOGUES[language][key] === CATALOGUES.en[key])).toEqual([]);
  },
);

test('every word of the built-in scenarios is in the catalogue', () => {
  const known = Object.entries(CATALOGUES.en).flatMap(([key, text]) =>
    key.startsWith('builtIn.') ? text : [],
  );
  const texts = Object.values(BUILT_IN).flatMap(
    ({ name, description = [], questions = [], grants }) =>
      [name, description, questions, grants.map(({ label }) => label)].flat(),
  );
  expect(new Set(known)).toEqual(new Set(texts));
});
