/** Work on the database that is too long for the main thread. Each task has its own connection. */
import { readDatabase } from '../../db/database';
import type { Filter } from '../../db/filter';
import { databaseFile, openStore, type Store } from '../../db/store';
import { totals, type Totals } from '../../db/totals';
import { backUp, checkPresent, saveBackup } from '../backups/backup';
import { prepareRestore } from '../backups/restore';
import { settle, type Settled } from '../failure';
import { exportToFile, type Format, type Selection } from '../transfer/export';
import { importSessions, type ImportReport } from '../transfer/import';
import { reportTo, type Gauge } from '../transfer/progress';

interface Task {
  dataDir: string;
}

function withStore<Result>(dataDir: string, work: (store: Store) => Result): Settled<Result> {
  return settle(() => {
    const store = openStore(dataDir);
    try {
      return work(store);
    } finally {
      store.db.close();
    }
  });
}

export function countTotals({ dataDir, filter }: Task & { filter: Filter }): Totals {
  return readDatabase(databaseFile(dataDir), (db) => totals(db, filter));
}

export function importFiles({
  dataDir,
  paths,
  gauge,
}: Task & { paths: string[]; gauge: Gauge }): Settled<ImportReport> {
  return withStore(dataDir, (store) =>
    importSessions(store, paths, { onProgress: reportTo(gauge) }),
  );
}

export function exportFile({
  dataDir,
  gauge,
  ...request
}: Task & Selection & { format: Format; path: string; gauge: Gauge }): Settled<void> {
  return withStore(dataDir, (store) => exportToFile(store, request, reportTo(gauge)));
}

export function backUpOnSchedule({ dataDir, first }: Task & { first: boolean }): Settled<void> {
  return settle(() => {
    // A database too damaged to be written never changes, so each start checks it regardless.
    if (!backUp(dataDir).made && first) checkPresent(dataDir);
  });
}

export function backUpTo({ dataDir, path }: Task & { path: string }): Settled<void> {
  return settle(() => saveBackup(dataDir, path));
}

export function stageRestore({ dataDir, path }: Task & { path: string }): Settled<void> {
  return settle(() => prepareRestore(dataDir, path));
}
