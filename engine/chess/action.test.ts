import { expect, test } from 'vitest';
import { makeAction, parseAction } from './action';

test.each([
  ['e2e4', { kind: 'move', from: 'e2', to: 'e4' }],
  ['b7a8n', { kind: 'move', from: 'b7', to: 'a8', promotion: 'knight' }],
  ['@c2', { kind: 'step', to: 'c2' }],
  ['e4*d5', { kind: 'strike', from: 'e4', to: 'd5' }],
  ['pass', { kind: 'pass' }],
])('%s is read and written', (text, action) => {
  expect(parseAction(text)).toEqual(action);
  expect(makeAction(action)).toBe(text);
});

test.each(['', 'e2', 'e2e9', 'e7e8k', '@c8q', 'e7*d8q', 'e2@e4', 'Pass', null])(
  '%s is no action',
  (text) => expect(parseAction(text)).toBeNull(),
);
