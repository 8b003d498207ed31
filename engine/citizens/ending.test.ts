import { expect, test } from 'vitest';
import { parseFen } from '../chess/fen';
import { perft } from '../chess/perft';
import { ending } from './ending';

test.each([
  ['stalemate is no draw', 'k7/2Q5/8/8/8/8/8/4K3 b - - 0 1', 'no-move'],
  ['a lone knight plays on', 'k7/8/8/8/8/8/8/4KN2 b - - 0 1', null],
  ['a lone bishop can win', 'k7/8/1K6/4B3/8/8/8/8 b - - 0 1', 'no-move'],
  ['checkmate comes before fifty moves', 'k6R/8/1K6/8/8/8/8/8 b - - 100 80', 'checkmate'],
  ['bare kings come before fifty moves', 'k7/8/8/8/8/8/8/4K3 b - - 100 80', 'bare-kings'],
  ['ninety-nine quiet plies play on', 'k7/8/8/8/8/8/8/4K2R b - - 99 80', null],
  ['a hundred do not', 'k7/8/8/8/8/8/8/4K2R b - - 100 80', 'fifty-moves'],
])('%s', (_, fen, end) => {
  expect(ending(parseFen(fen), perft(fen, 1) > 0)).toBe(end);
});
