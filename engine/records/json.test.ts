import { expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_NESTING, readJson } from './json';
import { MAX_EVENTS, parseSessionFile } from './session-file';

const DATA = { name: 'Zoë’s "[{" \\', list: [1] };
const TEXT = JSON.stringify(DATA, null, '\t');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE', utf16(`\uFEFF${TEXT}`).swap16()],
  ['unmarked UTF-16LE', utf16(TEXT)],
  ['unmarked UTF-16BE', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
])('reads %s', (_name, bytes) => expect(readJson(bytes)).toEqual(DATA));

test('names a file cut at any byte as truncated', () => {
  const bytes = Buffer.from(TEXT);
  for (let length = 1; length < bytes.length; length++) {
    expect(() => readJson(bytes.subarray(0, length))).toThrow('truncated');
  }
});

test.each([
  ['empty', Buffer.alloc(0)],
  ['empty', Buffer.alloc(100)],
  ['nesting limit', Buffer.from('['.repeat(MAX_NESTING + 1))],
  ['size limit', Buffer.alloc(MAX_FILE_BYTES + 1)],
  ['The file is not valid JSON', Buffer.from('{\n  "a": [1\n}')],
  ['The file is not valid JSON', Buffer.from('[Event "?"]')],
])('refuses with "%s"', (words, bytes) => expect(() => readJson(bytes)).toThrow(words));

test('refuses too many events before looking at any', () => {
  const file = { format: 'citizens-chess-session', version: 1, game: 'bartleby', options: {} };
  const text = JSON.stringify({ ...file, events: Array(MAX_EVENTS + 1).fill(0) });
  expect(() => parseSessionFile(text)).toThrow('too many events');
});
