import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Scenario } from '../engine/citizens/scenario';
import type { Lesson } from '../engine/classroom/lesson';
import { openDatabase, type Database } from './database';
import { HistoryStore } from './history';
import { PinStore } from './pin';
import { SessionStore } from './sessions';
import { SettingsStore } from './settings';
import { Shelf } from './shelf';
import { VisitStore } from './visits';

export interface Store {
  db: Database;
  sessions: SessionStore;
  history: HistoryStore;
  scenarios: Shelf<Scenario>;
  lessons: Shelf<Lesson>;
  visits: VisitStore;
  pin: PinStore;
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
    scenarios: new Shelf(db, 'scenarios'),
    lessons: new Shelf(db, 'lessons'),
    visits: new VisitStore(db),
    pin: new PinStore(db),
    settings: new SettingsStore(db),
  };
}
