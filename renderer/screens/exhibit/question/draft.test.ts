import { expect, test } from 'vitest';
import { faultIn, linesOf, wordingsOf } from './draft';

const en = ['Fair? ', 'Yes', '', 'No', ''];

test('empty boxes and languages are left out', () => {
  const draft = { en, fr: linesOf(undefined) };
  expect(faultIn(draft)).toBeUndefined();
  expect(wordingsOf(draft)).toEqual({ en: { text: 'Fair?', choices: ['Yes', 'No'] } });
});

test.each([
  [['', 'Oui', '', 'Non', '']],
  [['Juste ?', 'Oui', '', '', '']],
  [['Juste ?', 'Oui', '', 'Oui', '']],
  [['Juste ?', '', 'Oui', 'Non', '']],
  [['Juste ?', 'Oui', '', 'n'.repeat(41), '']],
])('%j cannot be saved', (fr) => expect(faultIn({ en, fr })).toBe('fr'));
