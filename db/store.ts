import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, type Database } from './database';
import { HistoryStore } from './history';
import { SessionStore } from './sessions';
import { SettingsStore } from './settings';

export interface Store {
  db: Database;
  sessions: SessionStore;
  history: HistoryStore;
  settings: SettingsStore;
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'citizens-chess.sqlite');
}

export function openStore(dataDir: string): Store {
  mkdirSync(dataDir, { recursive: true });
  const db = openDatabase(databaseFile(dataDir));
  return {
    db,
    sessions: new SessionStore(db),
    history: new HistoryStore(db),
    settings: new SettingsStore(db),
  };
}
