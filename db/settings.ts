import { DEFAULT_SETTINGS, type Settings } from '../engine/settings';
import type { Database } from './database';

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

  change(changes: Partial<Settings>): void {
    const put = this.db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)');
    this.db.transaction(() => {
      for (const [name, value] of Object.entries(changes)) put.run(name, JSON.stringify(value));
    })();
  }
}
