import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NewerDatabaseError, openDatabase } from './database';
import { MIGRATIONS } from './migrations';
import { temporaryFolder, temporaryStore } from './testing';

test('stays fully synchronous after writes and reopening', () => {
  const folder = temporaryFolder();
  for (const sound of [false, true]) {
    const store = temporaryStore(folder);
    expect(store.settings.read().sound).toBe(!sound);
    store.settings.change({ sound });
    expect(store.db.pragma('synchronous', { simple: true })).toBe(2);
    store.db.close();
  }
});

test('refuses a newer database without touching it', () => {
  const file = join(temporaryFolder(), 'newer.sqlite');
  openDatabase(file, [...MIGRATIONS, 'CREATE TABLE future (x)']).close();
  const before = readFileSync(file);
  expect(() => openDatabase(file)).toThrow(NewerDatabaseError);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a migration that fails leaves the schema as it was', () => {
  const file = join(temporaryFolder(), 'old.sqlite');
  openDatabase(file).close();
  expect(() => openDatabase(file, [...MIGRATIONS, 'CREATE TABLE half (x); NONSENSE'])).toThrow();
  const db = openDatabase(file);
  expect(db.prepare("SELECT name FROM sqlite_schema WHERE name = 'half'").all()).toEqual([]);
  db.close();
});
