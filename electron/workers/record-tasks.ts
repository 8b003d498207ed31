/** Work on the database that is too long for the main thread. Each task has its own connection. */
import { readDatabase } from '../../db/base/connection';
import type { Filter } from '../../db/history/filter';
import { databaseFile, openStore, openStoreToRead, type Store } from '../../db/store';
import { totals, type Totals } from '../../db/history/totals';
import { evidenceOf, type Evidence } from '../../engine/exhibit/evidence';
import { evidenceCsv } from '../../engine/exhibit/evidence-csv';
import type { Period } from '../../engine/exhibit/period';
import type { Separator } from '../../engine/formats/csv';
import { settleAsync, type Settled } from '../base/failure';
import {
  exportUnlessStopped,
  type ExportReport,
  type ExportRequest,
} from '../storage/transfer/export';
import { gatherWork, type GatherResult, type WorkFile } from '../storage/transfer/gather';
import { importSessions, type ImportReport } from '../storage/transfer/import';
import { reportTo, type Gauge, type StopFlag } from '../base/progress';

interface Task {
  dataDir: string;
}

interface Watched {
  gauge: Gauge;
  stop: StopFlag;
}

function withStore<Result>(
  dataDir: string,
  work: (store: Store) => Promise<Result>,
  open = openStore,
): Promise<Settled<Result>> {
  return settleAsync(async () => {
    const store = open(dataDir);
    try {
      return await work(store);
    } finally {
      store.db.close();
    }
  });
}

export function countTotals({ dataDir, filter }: Task & { filter: Filter }): Totals {
  return readDatabase(databaseFile(dataDir), (db) => totals(db, filter));
}

export function sumVisits({
  dataDir,
  period,
}: Task & { period: Period }): Promise<Settled<Evidence>> {
  return withStore(
    dataDir,
    async ({ visits, questions }) => evidenceOf(visits.all(period), questions.byId()),
    openStoreToRead,
  );
}

export function listVisits({
  dataDir,
  period,
  separator,
}: Task & { period: Period; separator: Separator }): Promise<Settled<string>> {
  return withStore(
    dataDir,
    async ({ visits, questions }) => evidenceCsv(visits.all(period), questions.byId(), separator),
    openStoreToRead,
  );
}

export function importFiles({
  dataDir,
  paths,
  gauge,
  stop,
  byHand,
}: Task & Watched & { paths: string[]; byHand?: boolean }): Promise<Settled<ImportReport>> {
  return withStore(dataDir, (store) =>
    importSessions(store, paths, { byHand, stop, onProgress: reportTo(gauge) }),
  );
}

export function gatherFiles({
  dataDir,
  files,
}: Task & { files: WorkFile[] }): Promise<Settled<GatherResult>> {
  return withStore(dataDir, (store) => gatherWork(store, files));
}

export function exportFile({
  dataDir,
  gauge,
  stop,
  ...request
}: Task & ExportRequest & Watched): Promise<Settled<ExportReport | null>> {
  return withStore(
    dataDir,
    (store) => exportUnlessStopped(store, request, stop, reportTo(gauge)),
    openStoreToRead,
  );
}
