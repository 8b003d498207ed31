import { expect, test } from 'vitest';
import { threatsTo } from './threats';

const near = (side, fen) =>
  threatsTo(side, fen)
    .threats.filter(({ distance }) => distance <= 1)
    .map(({ square, by }) => `${square}:${by}`);

test('a king cannot shelter behind himself, nor take a guarded piece', () => {
  expect(near('white', '3rk3/8/8/8/8/8/3p4/r3K3 w - - 0 1')).toEqual([
    'd1:a1',
    'e1:a1,d2',
    'f1:a1',
    'd2:d8',
  ]);
});

test('a king with no move and no check has every way out barred', () => {
  expect(near('black', '7k/5Q2/8/8/8/8/8/K7 b - - 0 1')).toEqual(['g7:f7', 'h7:f7', 'g8:f7']);
});
