/**
 * Replacing the database, in steps that a power cut can come between: a verified copy is staged
 * beside it, the database is moved away, and the copy takes its name.
 */
import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isChanges, wholeImage } from '../../../db/changes';
import { openDatabase } from '../../../db/database';
import { readDatabase } from '../../../db/base/connection';
import { makeDataFolder } from '../../../db/base/disk';
import { copyInto, isLocked, makeSingleFile } from '../../../db/file';
import { checkContent, checkStructure } from '../../../db/integrity';
import { usingStore, databaseFile, storeOn, type Store } from '../../../db/store';
import { isoTime } from '../../../engine/formats/time';
import { AppError } from '../../base/failure';
import { createWhole, moveDurably } from '../../files/files';
import { clearDamageMarks, markDamaged } from './damage-marker';

const ASIDE = 'damaged-';
/** What SQLite keeps beside a database, and would play into any other that took its name. */
const LOGS = ['-wal', '-journal'];

function stagedFile(dataDir: string): string {
  return `${databaseFile(dataDir)}.staged`;
}

/**
 * Stages a copy of `backup`, or an empty database, as `amend` leaves it. Throws, and stages
 * nothing, unless the backup is sound and this version can read it.
 */
export function stage<Result>(
  dataDir: string,
  backup: string | null,
  amend: (store: Store) => Result,
): Result {
  makeDataFolder(dataDir);
  let result!: Result;
  createWhole(stagedFile(dataDir), (partial) => {
    if (backup && isChanges(backup)) {
      writeFileSync(partial, wholeImage(backup));
      readDatabase(partial, checkStructure);
    } else if (backup) {
      readDatabase(backup, (db) => {
        checkStructure(db);
        copyInto(db, partial);
      });
    }
    result = usingStore(storeOn(openDatabase(partial)), (store) => {
      checkContent(store);
      const amended = amend(store);
      makeSingleFile(store.db);
      return amended;
    });
  });
  return result;
}

export function unstage(dataDir: string): void {
  rmSync(stagedFile(dataDir), { force: true });
}

/** The last step. */
export function swapIn(dataDir: string): void {
  const file = databaseFile(dataDir);
  if (LOGS.some((suffix) => existsSync(file + suffix))) setAside(dataDir);
  moveDurably(stagedFile(dataDir), file);
}

/** Takes the last step if the steps before it were taken. */
export function finishSwap(dataDir: string): void {
  if (!existsSync(databaseFile(dataDir)) && existsSync(stagedFile(dataDir))) swapIn(dataDir);
}

/** Throws if any other connection is open, since it would go on writing to a file that has moved. */
export function rejectIfHeld(dataDir: string): void {
  const file = databaseFile(dataDir);
  // Nobody has a WAL open for an empty file, and SQLite would delete one that was left.
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  const [wal, spare] = [`${file}-wal`, `${file}-wal.spare`];
  const hadWal = existsSync(wal);
  // Closing the last connection deletes the WAL, even when it could not all be read.
  if (hadWal) copyFileSync(wal, spare);
  const held = isLocked(file);
  if (hadWal && !held && !existsSync(wal)) moveDurably(spare, wal);
  rmSync(spare, { force: true });
  if (held) {
    throw new AppError('storage', { code: 'inUse' });
  }
}

/** Where a damaged database could go: in a new folder of its own. */
export function asidePath(dataDir: string): string {
  const folder = `${ASIDE}${isoTime(Date.now()).slice(0, 10)}-${randomBytes(3).toString('hex')}`;
  return join(dataDir, folder, basename(databaseFile(dataDir)));
}

export function listSetAside(dataDir: string): string[] {
  return readdirSync(dataDir)
    .filter((name) => name.startsWith(ASIDE))
    .map((name) => join(dataDir, name));
}

/** Moves the database and its WAL away, and returns where the database is. */
export function setAside(dataDir: string, path = asidePath(dataDir)): string {
  const file = databaseFile(dataDir);
  makeDataFolder(dirname(path));
  for (const suffix of ['', ...LOGS, '-shm']) {
    if (existsSync(file + suffix)) moveDurably(file + suffix, path + suffix);
  }
  clearDamageMarks(dataDir);
  return path;
}

/** Gives up a swap whose last step failed. `path` is where the database was moved to. */
export function putBack(dataDir: string, path: string): void {
  for (const suffix of ['-shm', ...LOGS, '']) {
    if (existsSync(path + suffix)) moveDurably(path + suffix, databaseFile(dataDir) + suffix);
  }
  if (listSetAside(dataDir).includes(dirname(path))) {
    markDamaged(dataDir);
    rmSync(dirname(path), { recursive: true });
  }
  unstage(dataDir);
}
