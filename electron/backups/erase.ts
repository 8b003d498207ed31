import { upgradedCopy } from '../../db/database';
import { erase, rootsInGroup, scrub } from '../../db/erase';
import { copyInto } from '../../db/file';
import { readImage } from '../../db/image';
import { checkStructure } from '../../db/soundness';
import { closing, storeOn, type Store } from '../../db/store';
import { lifeIds } from '../../engine/classroom/team';
import { describeFailure } from '../base/failure';
import { createWhole } from '../transfer/files';
import { backupPath, listBackups } from './shelf';
import { listSetAside } from './swap';

export interface Erasure {
  sessions: number;
  /** False if another program was reading the database, so that its files still hold the names. */
  scrubbed: boolean;
  /** The copies in the data folder that could not be rewritten, such as damaged databases. */
  remaining: string[];
}

/** Erases a group's names and answers from the database and from each of its backups. */
export function eraseGroup(dataDir: string, store: Store, group: string): Erasure {
  return eraseEverywhere(dataDir, store, (each) => rootsInGroup(each, group));
}

/** The same for these teams alone. */
export function eraseTeams(dataDir: string, store: Store, teams: string[]): Erasure {
  return eraseEverywhere(dataDir, store, () => teams.flatMap((id) => [id, ...lifeIds(id)]));
}

function eraseEverywhere(
  dataDir: string,
  store: Store,
  rootsIn: (store: Store) => string[],
): Erasure {
  const roots = rootsIn(store);
  const sessions = erase(store, roots);
  const remaining = listSetAside(dataDir);
  for (const path of listBackups(dataDir).map((backup) => backupPath(dataDir, backup))) {
    try {
      closing(storeOn(upgradedCopy(readImage(path))), (copy) => {
        checkStructure(copy.db);
        // A backup may hold sessions of the group that have since been deleted.
        const gone = rootsIn(copy).filter(
          (root) => store.sessions.family(root).length === 0 && !store.teams.find(root),
        );
        erase(store, gone);
        erase(copy, [...roots, ...gone]);
        createWhole(path, (partial) => copyInto(copy.db, partial));
      });
    } catch (error) {
      if (describeFailure(error).code === 'unexpected') throw error;
      remaining.push(path);
    }
  }
  return { sessions, scrubbed: scrub(store.db), remaining };
}
