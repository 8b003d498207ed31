import { expect, test } from 'vitest';
import { editFor, isBarred } from './keys';

function pressed(chord) {
  const [key, ...held] = chord.split('+').reverse();
  return { key, code: key, ...Object.fromEntries(held.map((name) => [name, true])) };
}

test('letters made with Option or AltGr are typed, and shortcuts are not', () => {
  const typed = [
    'a',
    'F9',
    'alt+ß',
    'alt+ç',
    'alt+Dead',
    'alt+@',
    'control+alt+ł',
    'control+alt+@',
  ];
  const shortcuts = [
    'alt+F4',
    'alt+f',
    'alt+ ',
    'alt+Tab',
    'control+-',
    'meta+q',
    'meta+alt+ˆ',
    'F11',
  ];
  expect([...typed, ...shortcuts].filter((chord) => isBarred(pressed(chord), () => ({})))).toEqual(
    shortcuts,
  );
});

test('a taught key passes alone, and lets nothing else through', () => {
  const taught = () => ({ headphones: 'F15', up: 'F4' });
  const chords = ['F15', 'F4', 'alt+F4', 'control+F4', 'meta+F15', 'shift+F4', 'F16', 'F11'];
  expect(chords.filter((chord) => !isBarred(pressed(chord), taught))).toEqual(['F15', 'F4']);
});

test('Command edits text without a menu, and does nothing else', () => {
  const chords = ['meta+v', 'meta+z', 'meta+shift+Z', 'meta+q', 'control+v', 'v'];
  expect(chords.flatMap((chord) => editFor(pressed(chord)) ?? [])).toEqual([
    'paste',
    'undo',
    'redo',
  ]);
});
