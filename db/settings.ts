import { DEFAULT_SETTINGS, type Settings } from '../engine/settings';
import type { Database } from './database';

export interface Recovery {
  /** The path of the damaged database. */
  setAside: string;
  /** When the backup now in use was made, or null if none was good and the app starts empty. */
  restoredFrom: number | null;
}

/** Settings live in the database because a power cut can truncate a file of their own. */
export class SettingsStore {
  constructor(private readonly db: Database) {}

  read(): Settings {
    const rows = this.db
      .prepare<[], [string, string]>('SELECT name, value FROM settings')
      .raw()
      .all();
    const saved = rows.filter(([name]) => Object.hasOwn(DEFAULT_SETTINGS, name));
    return {
      ...DEFAULT_SETTINGS,
      ...Object.fromEntries(saved.map(([name, value]) => [name, JSON.parse(value)])),
    };
  }

  /** Keeps news of a recovery until someone has been told, however many power cuts away that is. */
  noteRecovery(recovery: Recovery): void {
    this.db
      .prepare("INSERT OR REPLACE INTO settings VALUES ('recovery', ?)")
      .run(JSON.stringify(recovery));
  }

  takeRecovery(): Recovery | null {
    const noted = this.db
      .prepare<[], string>("SELECT value FROM settings WHERE name = 'recovery'")
      .pluck()
      .get();
    if (noted === undefined) return null;
    this.db.exec("DELETE FROM settings WHERE name = 'recovery'");
    return JSON.parse(noted);
  }

  change(changes: Partial<Settings>): void {
    const put = this.db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
    this.db.transaction(() => {
      for (const [name, value] of Object.entries(changes)) put.run(name, JSON.stringify(value));
    })();
  }
}
