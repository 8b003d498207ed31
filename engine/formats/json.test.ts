import { expect, test } from 'vitest';
import { MAX_EVENTS, parseSessionFile } from '../records/session-file';
import { MAX_FILE_BYTES, readJson } from './json';
import { MAX_NESTING, MAX_VALUES } from './json-size';

const DATA = { name: 'Zoë’s "[{" \\', list: [1] };
const TEXT = JSON.stringify(DATA, null, '\t');

test('names a file cut at any byte as truncated', () => {
  const bytes = Buffer.from(TEXT);
  for (let length = 1; length < bytes.length; length++) {
    expect(() => readJson(bytes.subarray(0, length))).toThrow('truncated');
  }
});

test.each([
  ['empty', Buffer.alloc(0)],
  ['empty', Buffer.alloc(100)],
  ['nested too deeply', Buffer.from('['.repeat(MAX_NESTING + 1))],
  ['The file is not valid JSON', Buffer.from('{\n  "a": [1\n}')],
  ['a PGN file', Buffer.from('[Event "?"]')],
])('refuses with "%s"', (words, bytes) => expect(() => readJson(bytes)).toThrow(words));

test.each(['“Via”', "'Via'", 'Via', '', '[1,]', '"Via”', '"V"ia"'])(
  'names the line on which an editor left %s',
  (value) => {
    const text = ['{', '  "a": "One",', `  "b": ${value},`, '  "c": "Three"', '}'].join('\r\n');
    expect(() => readJson(text)).toThrow(
      expect.objectContaining({ reason: expect.objectContaining({ line: 3 }) }),
    );
  },
);

test('refuses too many events before looking at any', () => {
  const file = { format: 'citizens-chess-session', version: 1, game: 'bartleby', options: {} };
  const text = JSON.stringify({ ...file, events: Array(MAX_EVENTS + 1).fill(0) });
  expect(() => parseSessionFile(text)).toThrow('too many events');
});

const many = (item, count) => `${item},`.repeat(count) + item;

test.each([
  ['in a list', `[${many('{}', MAX_VALUES.besidesEvents)}]`],
  ['in an object', `{${many('"a":0', MAX_VALUES.besidesEvents)}}`],
  ['in many short lists', `[${many(`[${many('""', 999)}]`, MAX_VALUES.besidesEvents / 1000)}]`],
  ['after the events', `{"events":[{}],"more":[${many('0', MAX_VALUES.besidesEvents)}]}`],
  ['in one event', `{"events":[{"values":[${many('0', MAX_VALUES.inOneEvent)}]}]}`],
  ['among the events', `{"events":[${many('{}', MAX_VALUES.all / 2)}]}`],
])('refuses too many values %s', (_, text) => {
  expect(() => readJson(text)).toThrow('too many values');
});

test('has room for as many events as the app can write in a file, and for any text', () => {
  const event = { type: 'move', move: 'e2e4', by: 'computer' };
  const written = (count) =>
    JSON.stringify({ study: [{ events: Array(count).fill(event) }] }, null, 2).length;
  const room = MAX_FILE_BYTES - MAX_EVENTS * JSON.stringify(event).length;
  const most = MAX_EVENTS + Math.floor(room / (written(2) - written(1)));
  const notes = many('\\"[', MAX_VALUES.besidesEvents);
  const text = `{"notes":"${notes}","events":[${many(JSON.stringify(event), most)}]}`;
  expect(() => readJson(text)).not.toThrow();
});
