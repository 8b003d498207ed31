import { expect, test } from 'vitest';
import { muster } from '../../../../engine/chess/army';
import { entryOf, eventOf, withEnding } from './entry';

const MATE = { end: 'checkmate', winner: 'entropy' };
const BARE = { end: 'bare-kings', winner: null };

test('survivors that nobody counted are never taken for none', () => {
  const overlooked = withEnding(entryOf(), MATE);
  expect(eventOf(overlooked, true)).toBeNull();
  expect(eventOf(withEnding(withEnding(entryOf(), BARE), MATE), true)).toBeNull();
  expect(eventOf({ ...overlooked, survivors: muster() }, true).survivors).toEqual({});
});

test('nothing is asked where the count is known', () => {
  const corrected = entryOf({ ...MATE, captures: {}, survivors: { rook: 1 } });
  expect(eventOf(corrected, true).survivors).toEqual({ rook: 1 });
  expect(eventOf(withEnding(entryOf(), MATE), false).survivors).toEqual({});
  expect(eventOf(withEnding(entryOf(), BARE), true).survivors).toEqual({});
});
