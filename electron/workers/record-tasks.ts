import Sqlite from 'better-sqlite3';
import type { Filter } from '../../db/filter';
import { databaseFile } from '../../db/store';
import { totals, type Totals } from '../../db/totals';

export function countTotals({ dataDir, filter }: { dataDir: string; filter: Filter }): Totals {
  const db = new Sqlite(databaseFile(dataDir), { readonly: true });
  try {
    return totals(db, filter);
  } finally {
    db.close();
  }
}
