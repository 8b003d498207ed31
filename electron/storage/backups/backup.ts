import { existsSync, realpathSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { DamageError, isDamage } from '../../../db/base/damage';
import { readDatabase, type Database } from '../../../db/base/connection';
import { changesSince, checkChanges, isChanges } from '../../../db/changes';
import { copyInto, emptyWal } from '../../../db/file';
import { checkDeeply, addChecksums } from '../../../db/integrity';
import { usingStore, databaseFile, openStore } from '../../../db/store';
import { AppError, settle } from '../../base/failure';
import { digest } from '../../files/digest';
import { createWhole } from '../../files/files';
import { clearAbandoned } from '../../files/partial-files';
import { rotate } from './rotation';
import {
  asChanges,
  backupFolder,
  backupPath,
  BEFORE_RESTORE,
  hasLabel,
  listBackups,
  nextBackupPath,
  type Backup,
} from './backup-files';
import { notingDamage } from './damage-marker';

/** An automatic backup must not take the room that play needs. */
const SPARE_BYTES = 64 * 1024 * 1024;
/** Each file of changes repeats the one before, so beyond this a new whole backup soon costs less. */
const LARGEST_SHARE = 1 / 25;
const DAY = 24 * 3_600_000;

function withPresent(dataDir: string, use: (file: string) => void): void {
  const file = databaseFile(dataDir);
  notingDamage(dataDir, () => {
    if (!existsSync(file)) throw new DamageError(file, 'it is missing');
    use(file);
  });
}

function readPresent(dataDir: string, read: (db: Database) => void): void {
  withPresent(dataDir, (file) => readDatabase(file, read));
}

export function checkPresent(dataDir: string): void {
  readPresent(dataDir, checkDeeply);
}

/** A backup to a place of the user's choosing. Never of a damaged database. */
export function saveBackup(dataDir: string, path: string): void {
  if (existsSync(path) && realpathSync(path) === realpathSync(databaseFile(dataDir))) {
    throw new AppError('invalid', { code: 'backupOverDatabase' });
  }
  readPresent(dataDir, (db) => {
    checkDeeply(db);
    createWhole(path, (partial) => copyInto(db, partial));
  });
}

/** Differs after any write, by any process, and outlives a power cut. */
function stampOf(dataDir: string): string {
  const states = ['', '-wal'].map((suffix) => {
    const stats = statSync(`${databaseFile(dataDir)}${suffix}`, { throwIfNoEntry: false });
    return stats?.size ? `${stats.size} ${stats.mtimeMs}` : '';
  });
  return digest(states.join(), 8);
}

/**
 * Adds to the rotating backups, unless the latest already holds the database as it is. It writes only what
 * has changed since the day's whole backup, while that is within `share` of its size. With 0 it is whole.
 */
export function backUp(
  dataDir: string,
  now = Date.now(),
  share = LARGEST_SHARE,
): { path: string; made: boolean } {
  for (const folder of [dataDir, backupFolder(dataDir)]) clearAbandoned(folder);
  // So that losing the WAL never leaves the file older than its backup, as a repair assumes.
  withPresent(dataDir, emptyWal);
  const [latest] = listBackups(dataDir);
  if (latest && hasLabel(latest, stampOf(dataDir)) && (share > 0 || !latest.since)) {
    return { path: backupPath(dataDir, latest), made: false };
  }
  return { path: addBackup(dataDir, now, share), made: true };
}

/** Neither a database too damaged to be written nor a backup ever changes, so both are checked. */
export function backUpAtStart(dataDir: string, now = Date.now()): void {
  withPresent(dataDir, () => usingStore(openStore(dataDir), addChecksums));
  const { path, made } = backUp(dataDir, now);
  if (made) return;
  checkPresent(dataDir);
  try {
    checkBackup(path);
  } catch (error) {
    if (!isDamage(error)) throw error;
    addBackup(dataDir, now, 0);
  }
}

/** A base was checked deeply before its first changes, whose checksums vouch for it from then on. */
function checkBackup(path: string): void {
  if (isChanges(path)) checkChanges(path);
  else readDatabase(path, checkDeeply);
}

/** Null if a whole backup is due. */
function changesOfTheDay(
  dataDir: string,
  now: number,
  share: number,
): { base: Backup; bytes: Buffer } | null {
  const backups = listBackups(dataDir);
  const [latest] = backups;
  const base = backups.find(({ serial }) => serial === (latest.since ?? latest.serial));
  if (share === 0 || !base || hasLabel(base, BEFORE_RESTORE)) return null;
  if (Math.floor(base.time / DAY) !== Math.floor(now / DAY)) return null;
  // Too many changes, another version or a base that cannot be read: a whole backup answers them all.
  const made = settle(() => {
    checkBackup(backupPath(dataDir, latest));
    return changesSince(backupPath(dataDir, base), databaseFile(dataDir), base.bytes * share);
  });
  return 'value' in made ? { base, bytes: made.value } : null;
}

function addBackup(dataDir: string, now: number, share: number): string {
  let path = nextBackupPath(dataDir, stampOf(dataDir), now);
  readPresent(dataDir, (db) => {
    checkDeeply(db);
    const changes = changesOfTheDay(dataDir, now, share);
    const { bavail, bsize } = statfsSync(backupFolder(dataDir));
    if (bavail * bsize < (changes?.bytes.length ?? statSync(db.name).size) + SPARE_BYTES) {
      throw new AppError('disk-full', 'There is not enough room on the disk for a backup.');
    }
    if (changes) path = asChanges(path, changes.base);
    createWhole(path, (partial) =>
      changes ? writeFileSync(partial, changes.bytes) : copyInto(db, partial),
    );
  });
  rotate(dataDir);
  return path;
}
