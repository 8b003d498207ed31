import { expect, test, vi } from 'vitest';
import { giftResult } from './gift-words';

vi.mock('../../../base/catalogue.svelte', () => ({ catalogues: new Map() }));
vi.mock('../../../base/settings.svelte', () => ({ settings: { language: 'en' } }));

test.each([
  [23, 61, /^Now 61 of them win $/],
  [0, 1, /^Now one of them wins $/],
  [undefined, 61, /^61 of these 100 won $/],
  [23, 23, /^23 of these 100 won Your gift brought no more wins\.$/],
  [23, 21, /^21 of these 100 won Your gift brought no more wins\. .*by chance/],
  [100, 99, /^99 of these 100 won .*hardly needed.*by chance/],
  [99, 100, /^All of these 100 won .*hardly needed[^.]*\.$/],
])('a gift that takes %s winners to %i', (before, won, words) => {
  const { title, lead } = giftResult(won, before);
  expect(`${title} ${lead}`).toMatch(words);
});
