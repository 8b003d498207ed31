import { expect, test } from 'vitest';
import { bargain, priceOf } from './bargain';

/** A thousand lives, of which the first `won` are won. */
const lived = (won, given, collected = 0) => ({
  results: '1'.repeat(won).padEnd(1000, '0'),
  tally: { lives: 1000, wins: [won], given: given * 1000, collected: collected * 1000 },
});
const base = lived(200, 9);

test('wins are bought with the pawns given beyond the base, less those collected', () => {
  expect(priceOf(lived(400, 21, 2).tally)).toEqual({ given: 21, collected: 2 });
  expect(bargain(base, lived(400, 21, 2))).toEqual({ wins: 20, extra: 10, perPawn: 2 });
  expect(bargain(base, lived(100, 9, 5))).toEqual({ wins: -10, extra: -5, perPawn: 2 });
});

test('a difference within the noise is none, and buys nothing', () => {
  const other = lived(220, 21);
  other.results = [...other.results].reverse().join('');
  expect(bargain(base, other)).toEqual({ wins: 0, extra: 12, perPawn: null });
});

test('there is no rate where wins came free, or were lost for no saving', () => {
  for (const changed of [lived(400, 9.2), lived(400, 5), lived(100, 12)])
    expect(bargain(base, changed).perPawn).toBeNull();
});
