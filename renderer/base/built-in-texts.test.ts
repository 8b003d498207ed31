import { expect, test } from 'vitest';
import released from '../../engine/citizens/editions/0.1.0.json';
import { rulesOf } from '../../engine/citizens/phases';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { ENGLISH } from '../../engine/languages/english';
import { builtInKey } from './built-in-texts';

const textsOf = ({ name, description = [], questions = [], ...rules }) =>
  [name, description, questions, rulesOf(rules).flatMap(({ label }) => label ?? [])].flat();

test.each(Object.values(BUILT_IN))('every word of $name is in the catalogue', (scenario) => {
  const texts = textsOf(scenario);
  expect(texts.map((text) => ENGLISH[builtInKey(text, scenario)])).toEqual(texts);
});

test.each(Object.entries(released))('%s as 0.1.0 stored it is still translated', (id, scenario) => {
  expect(builtInKey(scenario.name, scenario)).toBe(`builtIn.${id}.name`);
  expect(textsOf(scenario).filter((text) => !builtInKey(text, scenario))).toEqual([]);
});

test("a user's scenario stays as typed, even in the words of a built-in one", () => {
  const short = BUILT_IN['short-life'];
  expect(builtInKey(short.name, { ...short, rounds: 7 })).toBeUndefined();
  expect(builtInKey('Healthcare', { ...short, name: 'Mine' })).toBeUndefined();
});
