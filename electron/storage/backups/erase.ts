/** Carrying out erasures in the data folder: the database, and every copy of it that lies there. */
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unlessDamaged } from '../../../db/base/damage';
import { isChanges, wholeImage } from '../../../db/changes';
import { openDatabase, upgradedCopy } from '../../../db/database';
import { makeDataFolder } from '../../../db/base/disk';
import { carryOutErasures, knownTo, newErasure, scrub } from '../../../db/classroom/erase';
import { Erased } from '../../../db/classroom/erased';
import { copyInto } from '../../../db/file';
import { readImage } from '../../../db/base/image';
import { salvage } from '../../../db/salvage';
import { checkContent, checkStructure } from '../../../db/integrity';
import { usingStore, databaseFile, openStoreToRead, storeOn, type Store } from '../../../db/store';
import type { Erasure } from '../../../engine/classroom/erasure';
import { settle } from '../../base/failure';
import { createWhole, moveDurably } from '../../files/files';
import { readHead } from '../../files/read-limited';
import { knownInFolder } from './erase-class-folder';
import { eraseAgainLater, leftIn, noteLeft } from './erase-progress';
import { asWhole, backupFolder, backupPath, listBackups } from './backup-files';
import { asidePath, listSetAside } from './swap';

/** A copy is rewritten under this ending first, so that its old WAL is never laid over it. */
const REWRITTEN = '.erased';
const COMPANIONS = ['-wal', '-shm', '-journal'];
const COMPANION = /-(wal|shm|journal)$/;
const DRAFT = /\.part(-wal|-shm|-journal)?$|-wal\.spare$/;
/** A column that no other program's database has. */
const OUR_COLUMN = 'expected_dice_losses';

function filesIn(folder: string, recursive: boolean): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name));
}

function isOurDatabase(path: string): boolean {
  const found = settle(
    () =>
      Buffer.from(readHead(path)).includes('SQLite format 3') &&
      readFileSync(path).includes(OUR_COLUMN),
  );
  return 'value' in found && found.value;
}

/**
 * Every file that may hold what the database once held, whatever it has been renamed to. A WAL goes
 * by its database's name. The data folder may have been given other files, which are left alone.
 */
function copiesIn(dataDir: string): string[] {
  const database = databaseFile(dataDir);
  const files = [
    ...filesIn(dataDir, false),
    ...[backupFolder(dataDir), ...listSetAside(dataDir)].flatMap((it) => filesIn(it, true)),
  ].map((path) => (DRAFT.test(path) ? path : path.replace(COMPANION, '')));
  const isNamedByUs = (path: string): boolean =>
    /^(citizens-chess|\d+_[\w-]+)\.(sqlite(?!\.(suspect|cut)$)|since-\d+\.changes)/.test(
      basename(path),
    );
  return [...new Set(files)].filter(
    (path) => path !== database && (isNamedByUs(path) || isOurDatabase(path)),
  );
}

function openSound(path: string): Store | undefined {
  return unlessDamaged(() => {
    const store = storeOn(upgradedCopy(wholeImage(path)));
    try {
      checkStructure(store.db);
      checkContent(store);
      return store;
    } catch (error) {
      store.db.close();
      throw error;
    }
  });
}

/** In memory. Of a damaged copy, whatever can be read: the rest could hide any name. */
function withCopy<Result>(path: string, use: (copy: Store, sound: boolean) => Result): Result {
  const setAside = basename(dirname(path)).startsWith('damaged-');
  const sound = setAside ? undefined : openSound(path);
  return usingStore(sound ?? storeOn(openDatabase(':memory:')), (copy) => {
    if (!sound) salvage([path], copy);
    return use(copy, sound !== undefined);
  });
}

function removeDatabase(path: string): void {
  for (const ending of [...COMPANIONS, '']) rmSync(path + ending, { force: true });
}

function replaceByRewritten(path: string): void {
  for (const ending of COMPANIONS) rmSync(path + ending, { force: true });
  moveDurably(path + REWRITTEN, path);
}

function eraseInCopy(dataDir: string, path: string, erasures: Erasure[]): void {
  if (DRAFT.test(path)) return rmSync(path, { force: true });
  withCopy(path, (copy, sound) => {
    carryOutErasures(copy, erasures);
    // What is salvaged from a backup must not pass for a whole one.
    const leaves = !sound && dirname(path) === backupFolder(dataDir);
    // Changes become a whole backup, since their base is about to be rewritten.
    const moved = leaves ? asidePath(dataDir) : asWhole(path);
    const target = moved === path ? path + REWRITTEN : moved;
    makeDataFolder(dirname(target));
    createWhole(target, (partial) => copyInto(copy.db, partial));
    if (moved === path) replaceByRewritten(path);
    else removeDatabase(path);
  });
}

/** By reading it back from the disk. */
function isClean(path: string, erasures: Erasure[]): boolean {
  if (DRAFT.test(path) || existsSync(`${path}-wal`)) return false;
  const looked = settle(() =>
    usingStore(
      storeOn(upgradedCopy(readImage(path))),
      (copy) =>
        erasures.every(({ id }) => copy.erasures.find(id)) &&
        copy.db.pragma('freelist_count', { simple: true }) === 0 &&
        carryOutErasures(copy) === 0,
    ),
  );
  return 'value' in looked && looked.value;
}

/**
 * Does whatever the stored erasures still ask for, however an earlier attempt ended, and then
 * looks. Returns the files that may still hold a name.
 */
export function finishErasing(dataDir: string, store: Store): string[] {
  const { erasures } = new Erased(store);
  const left = leftIn(dataDir, 'data', erasures);
  if (left?.length === 0) return [];
  // Changes may since have been written on a base that is left.
  const isBackupLeft = left?.some((path) => dirname(path) === backupFolder(dataDir));
  const isDue = (path: string): boolean =>
    !left || left.includes(path) || (isChanges(path) && isBackupLeft === true);
  const database = databaseFile(dataDir);
  if (isDue(database)) carryOutErasures(store);

  // Whatever fails here shows when the folder is looked at.
  for (const path of copiesIn(dataDir).filter((each) => each.endsWith(REWRITTEN)))
    settle(() => replaceByRewritten(path.slice(0, -REWRITTEN.length)));
  // Drafts first, which makes room for the rest, and changes while their bases are as they were.
  const turnOf = (path: string): number => (DRAFT.test(path) ? 0 : isChanges(path) ? 1 : 2);
  const copies = copiesIn(dataDir).sort((a, b) => turnOf(a) - turnOf(b));
  const failed = copies
    .filter(isDue)
    .filter((path) => 'failure' in settle(() => eraseInCopy(dataDir, path, erasures)));
  // An error that was logged can quote what it met.
  const logs = filesIn(join(dataDir, 'logs'), false)
    .filter((path) => /^app\..*log$/.test(basename(path)) && isDue(path))
    .filter((path) => 'failure' in settle(() => rmSync(path, { force: true })));
  const scrubbed = settle(() => !isDue(database) || scrub(store.db));

  const remaining = [
    ...('value' in scrubbed && scrubbed.value ? [] : [database]),
    ...copiesIn(dataDir).filter(
      (path) => failed.includes(path) || (isDue(path) && !isClean(path, erasures)),
    ),
    ...logs,
  ];
  noteLeft(dataDir, 'data', erasures, remaining);
  return remaining;
}

/**
 * Records that a group is erased, and empties its rows, in one transaction. `finishErasing` does
 * the rest. A restore may have left some of the group's lessons only in a backup.
 */
export function beginErasing(
  dataDir: string,
  store: Store,
  group: string,
  classFolder: string | null,
): void {
  const inCopies = copiesIn(dataDir)
    .filter((path) => !DRAFT.test(path))
    .reverse()
    .map((path) => settle(() => withCopy(path, knownTo)))
    .flatMap((read) => ('value' in read ? read.value : []));
  const inFolder = classFolder ? [knownInFolder(store, classFolder)] : [];
  const erasure = newErasure(store, group, [...inCopies, ...inFolder]);
  for (const place of ['data', 'class'] as const) eraseAgainLater(dataDir, place);
  carryOutErasures(store, erasure ? [erasure] : []);
}

/** Those of the database and, since it may be damaged or gone, those of its latest good backup. */
export function erasuresIn(dataDir: string): Erasure[] {
  const read = (open: () => Store): Erasure[] | undefined =>
    unlessDamaged(() => usingStore(open(), (store) => new Erased(store).erasures));
  if (!existsSync(dataDir)) return [];
  const present = read(() => openStoreToRead(dataDir)) ?? [];
  for (const backup of listBackups(dataDir)) {
    const path = backupPath(dataDir, backup);
    const kept = settle(() => read(() => storeOn(upgradedCopy(wholeImage(path)))));
    if ('value' in kept && kept.value) return [...present, ...kept.value];
  }
  return present;
}
