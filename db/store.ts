import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scenarioSchema, type Scenario } from '../engine/citizens/scenario';
import { erasureSchema, type Erasure } from '../engine/classroom/erasure';
import { storedLessonSchema, type Lesson } from '../engine/classroom/lesson';
import { marksSchema, type Marks } from '../engine/classroom/marks';
import { nicknamesSchema, type Nicknames } from '../engine/classroom/nicknames';
import { deviceRecordSchema, type DeviceRecord } from '../engine/classroom/room';
import { gatheredSchema, secretSchema, type Gathered } from '../engine/classroom/station';
import { logoSchema } from '../engine/exhibit/logo';
import { sameGroup } from '../engine/games/group';
import { catalogueSchema, type Catalogue } from '../engine/languages/catalogue';
import { Bin } from './history/bin';
import { openDatabase, openToRead } from './database';
import type { Database } from './base/connection';
import { makeDataFolder } from './base/disk';
import { FindingStore } from './findings';
import { SupersededStore } from './history/superseded';
import { HistoryStore } from './history/history';
import { PinStore } from './exhibit/pin';
import { QuestionStore } from './exhibit/questions';
import { SessionStore } from './history/sessions';
import { SettingsStore } from './settings';
import { DocumentTable } from './base/document-table';
import { TeamStore } from './teams';
import { VisitStore } from './exhibit/visits';

export interface Store {
  db: Database;
  sessions: SessionStore;
  history: HistoryStore;
  bin: Bin;
  superseded: SupersededStore;
  scenarios: DocumentTable<Scenario>;
  lessons: DocumentTable<Lesson>;
  teams: TeamStore;
  /** By language. */
  catalogues: DocumentTable<Catalogue>;
  /** By whose they are. */
  logos: DocumentTable<string>;
  /** The class folder's secrets, by their public keys. */
  keys: DocumentTable<string>;
  /** By lesson. */
  gathered: DocumentTable<Gathered>;
  erasures: DocumentTable<Erasure>;
  /** By `marksId`. */
  marks: DocumentTable<Marks>;
  /** By `groupKey`. */
  nicknames: DocumentTable<Nicknames>;
  /** Those in the open room, by a hash of their tokens. */
  devices: DocumentTable<DeviceRecord>;
  visits: VisitStore;
  questions: QuestionStore;
  findings: FindingStore;
  pin: PinStore;
  settings: SettingsStore;
}

export function databaseFile(dataDir: string): string {
  return join(dataDir, 'citizens-chess.sqlite');
}

export function storeOn(db: Database): Store {
  db.function('holds_group', { deterministic: true }, (names: string, group: string) =>
    Number(names.split('\n').some((name) => sameGroup(name, group))),
  );
  const sessions = new SessionStore(db);
  return {
    db,
    sessions,
    history: new HistoryStore(db),
    bin: new Bin(db, sessions),
    superseded: new SupersededStore(db),
    scenarios: new DocumentTable(db, 'scenarios', scenarioSchema),
    lessons: new DocumentTable(db, 'lessons', storedLessonSchema),
    teams: new TeamStore(db),
    catalogues: new DocumentTable(db, 'catalogues', catalogueSchema),
    logos: new DocumentTable(db, 'logos', logoSchema),
    keys: new DocumentTable(db, 'keys', secretSchema),
    gathered: new DocumentTable(db, 'gathered', gatheredSchema),
    erasures: new DocumentTable(db, 'erasures', erasureSchema),
    marks: new DocumentTable(db, 'marks', marksSchema),
    nicknames: new DocumentTable(db, 'nicknames', nicknamesSchema),
    devices: new DocumentTable(db, 'devices', deviceRecordSchema),
    visits: new VisitStore(db),
    questions: new QuestionStore(db),
    findings: new FindingStore(db),
    pin: new PinStore(db),
    settings: new SettingsStore(db),
  };
}

export function openStore(dataDir: string): Store {
  makeDataFolder(dataDir);
  return storeOn(openDatabase(databaseFile(dataDir)));
}

/** Writes nothing, so it opens in a folder that is full or read-only. */
export function openStoreToRead(dataDir: string): Store {
  const file = databaseFile(dataDir);
  return storeOn(existsSync(file) ? openToRead(file) : openDatabase(':memory:'));
}

export function usingStore<Result>(store: Store, work: (store: Store) => Result): Result {
  try {
    return work(store);
  } finally {
    store.db.close();
  }
}
