import { expect, test } from 'vitest';
import { matchBarePromotion, matchTypedMove } from './typed-move';

const FEN = '4k3/P7/8/8/8/2n5/1P1B4/4K2R w K - 0 1';
const LEGAL = ['b2c3', 'd2c3', 'e1g1', 'a7a8q', 'a7a8n', 'h1h8', '@c2', 'e4*d5'];

test.each([
  ['bxc3', 'b2c3'],
  ['Bxc3', 'd2c3'],
  ['BC3', null],
  [' D2-C3 ', 'd2c3'],
  ['0-0', 'e1g1'],
  ['o-o', 'e1g1'],
  ['a8=Q+', 'a7a8q'],
  ['a8', null],
  ['rh8', 'h1h8'],
  ['@C2', '@c2'],
  ['e4xd5', 'e4*d5'],
  ['', null],
])('%j means %s', (text, move) => {
  expect(matchTypedMove(text, FEN, LEGAL)).toBe(move);
});

test.each([
  ['b7a8', 'b7a8'],
  ['bxa8', 'b7a8'],
  ['b8=', 'b7b8'],
  ['a8', null],
  ['', null],
])('%j asks for the piece of %s', (text, move) => {
  const legal = ['b7a8q', 'b7a8n', 'b7b8q', 'b7b8n', 'e1e2'];
  expect(matchBarePromotion(text, 'r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1', legal)).toBe(move);
});
