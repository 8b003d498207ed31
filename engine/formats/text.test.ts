import { expect, test } from 'vitest';
import { readJson } from './json';

const DATA = { names: ['Zoë’s', 'Dvořák', '李', 'علي', 'Cuộc đời', '😀', '\ufffd'] };
const TEXT = JSON.stringify(DATA);
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE with no mark', utf16(TEXT)],
  ['UTF-16 BE with no mark', utf16(TEXT).swap16()],
])('reads %s', (_, bytes) => {
  expect(readJson(bytes)).toEqual(DATA);
});

const named = (bytes) => Buffer.from(`{"name":"${bytes}"}`, 'latin1');

test.each([
  ['Dvořák in Windows-1250', named('Dvo\xf8\xe1k')],
  ['Søren in Windows-1252', named('S\xf8ren')],
  ['Şule in Windows-1254', named('\xdeule')],
  ['علي in Windows-1256', named('\xda\xe1\xed')],
  ['下一步 in GBK', named('\xcf\xc2\xd2\xbb\xb2\xbd')],
  ['a code page pasted into UTF-8', named('Zo\xc3\xab Zo\xeb')],
])('refuses %s, and says how to save it', (_, bytes) => {
  expect(() => readJson(bytes)).toThrow(/Save As.*UTF-8/);
});

test('a file that is cut at any byte is not blamed on its encoding', () => {
  const whole = Buffer.from(TEXT);
  for (let length = 1; length < whole.length; length++)
    expect(() => readJson(whole.subarray(0, length))).toThrow(
      expect.objectContaining({ reason: { code: 'truncated' } }),
    );
});
