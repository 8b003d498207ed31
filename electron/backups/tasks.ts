/** The work on backups that worker threads do. Each task has its own connection. */
import { closing, openStore } from '../../db/store';
import { settle, type Settled } from '../base/failure';
import { backUp, backUpAtStart, checkPresent, saveBackup } from './backup';
import { eraseGroup, eraseTeams, type Erasure } from './erase';
import { repair } from './recovery';
import { prepareRestore } from './restore';
import { clearSuspicion } from './suspicion';

interface Task {
  dataDir: string;
}

export function backUpOnSchedule({ dataDir, first }: Task & { first: boolean }): Settled<void> {
  return settle(() => void (first ? backUpAtStart(dataDir) : backUp(dataDir)));
}

export function backUpTo({ dataDir, path }: Task & { path: string }): Settled<void> {
  return settle(() => saveBackup(dataDir, path));
}

export function stageRestore({ dataDir, path }: Task & { path: string }): Settled<void> {
  return settle(() => prepareRestore(dataDir, path));
}

export function inspectDatabase({ dataDir }: Task): Settled<void> {
  return settle(() => {
    checkPresent(dataDir);
    clearSuspicion(dataDir);
  });
}

export function repairDatabase({ dataDir }: Task): Settled<void> {
  return settle(() => void repair(dataDir));
}

export function eraseNames({ dataDir, group }: Task & { group: string }): Settled<Erasure> {
  return settle(() => closing(openStore(dataDir), (store) => eraseGroup(dataDir, store, group)));
}

export function eraseWork({ dataDir, teams }: Task & { teams: string[] }): Settled<Erasure> {
  return settle(() => closing(openStore(dataDir), (store) => eraseTeams(dataDir, store, teams)));
}
