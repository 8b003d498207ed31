import { expect, test, vi } from 'vitest';
import { giftRemark } from './gift-words';
import { cardWords, factAloud } from './wording';

vi.mock('../../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../../base/settings.svelte', () => ({ settings: { language: 'en' } }));

test.each([
  [23, 61, /^$/],
  [0, 1, /^$/],
  [23, 23, /^Your gift brought no more wins\.$/],
  [23, 21, /^Your gift brought no more wins\. .*by chance/],
  [100, 99, /hardly needed.*by chance/],
  [99, 100, /hardly needed[^.]*\.$/],
])('a gift that takes %i winners to %i', (before, after, words) => {
  expect(giftRemark(before, after) ?? '').toMatch(words);
  const { change } = cardWords({ lives: [], change: { words: 'a gift', before, after } });
  expect(factAloud(change).slice(4).join()).toMatch(words);
});
