import { expect, test } from 'vitest';
import { conflictOf, roleOf, taughtKeysSchema } from './keypad';

test('a key has one role, and none that the system or the PIN pad needs', () => {
  const taught = { up: 'KeyW', select: 'Pad12' };
  const tried = ['KeyW', 'ArrowLeft', 'Enter', 'F9', 'MetaLeft', 'PrintScreen', 'F15', 'Pad0'];
  const conflicts = tried.map((name) => conflictOf(name, 'down', taught));
  expect(conflicts.join()).toBe('up,left,select,reserved,reserved,reserved,,');
  expect(conflictOf('KeyW', 'up', taught)).toBeUndefined();
  expect(['Pad12', 'Pad13', 'KeyQ'].map((name) => roleOf(name, taught)).join()).toBe(
    'select,down,',
  );
});

test('a file cannot teach what staff could not', () => {
  const files = [{ up: 'F15' }, { up: 'AltLeft' }, { up: 'F1', down: 'F1' }, { sideways: 'F1' }];
  expect(files.filter((each) => taughtKeysSchema.safeParse(each).success)).toEqual([files[0]]);
});
