import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, type Database } from './database';
import { SessionStore } from './sessions';
import { SettingsStore } from './settings';

export interface Store {
  db: Database;
  sessions: SessionStore;
  settings: SettingsStore;
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'citizens-chess.sqlite');
}

export function openStore(dataDir: string): Store {
  mkdirSync(dataDir, { recursive: true });
  const db = openDatabase(databaseFile(dataDir));
  return { db, sessions: new SessionStore(db), settings: new SettingsStore(db) };
}
