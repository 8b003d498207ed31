import { statSync } from 'node:fs';
import { databaseFile, openStore } from '../../db/store';
import { backUp } from '../../electron/storage/backups/backup';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { makeHistories, visits, type History } from './corpus';
import { measureQueries } from './queries';

function fill(dataDir: string, histories: History[], count: number): void {
  const store = openStore(dataDir);
  store.db.transaction(() => {
    for (const [session, summary] of visits(histories, 0, count))
      store.sessions.put(session, summary);
  })();
  store.db.close();
}

function measure(dataDir: string, histories: History[], size: number): void {
  fill(dataDir, histories, size);
  measureQueries(dataDir);

  const start = performance.now();
  backUp(dataDir);
  const seconds = (performance.now() - start) / 1000;
  const megabytes = statSync(databaseFile(dataDir)).size / 1024 / 1024;
  report(`deep check and backup of ${Math.round(megabytes)} MB`, `${seconds.toFixed(1)} s`);
}

export const history: Suite = {
  about: 'lists, searches, totals and backs up sessions of about 500 events (--sizes=10000,100000)',
  async run({ sizes = '10000,100000' }) {
    const histories = makeHistories();
    for (const size of sizes.split(',').map(Number)) {
      console.log(` ${size} sessions`);
      await inScratchFolder(async (dataDir) => measure(dataDir, histories, size));
    }
  },
};
