import { expect, test, vi } from 'vitest';
import { filmAmong, STRIDE } from './films';
import { Show } from './show';

vi.mock('../../base/api', () => ({}));

const film = (won) => ({ changes: Uint16Array.of(1 << 15), won, span: 1 });
const hundred = (wins) => Array.from({ length: 100 }, (_, life) => film(life >= 100 - wins));

test('there is no result while boards still play', () => {
  const films = hundred(100);
  const show = new Show((place) => films[place], 0);
  expect(show.advance(0, false).result).toBeNull();
  expect(show.advance(2000, false).result).toBeNull();
  expect(show.advance(10_000, false).result).toBe(100);
});

test.each([
  [23, true, 23],
  [23, false, 23],
  [1, true, 1],
  [99, false, 99],
  [0, true, 1],
  [100, false, 99],
])('of a hundred with %i winners, with a visitor (won: %s) %i win', (wins, won, shown) => {
  const [all, own] = [hundred(wins), film(won)];
  const come = Array(100).fill(undefined);
  const show = new Show((place) => filmAmong(come, own, 44, place), 0, 44);
  // Lives come back from their threads a little out of turn.
  for (let turn = 0; turn < 100; turn++) {
    const life = ((turn ^ 3) * STRIDE) % 100;
    come[life] = all[life];
    show.advance(turn, true);
  }
  expect(show.advance(100, true).result).toBe(shown);
  expect(new Set(show.boards.map((board) => board.film)).size).toBe(100);
  expect(show.boards[44].film).toBe(own);
});
