import { rmSync } from 'node:fs';
import { unlessDamaged } from '../../../db/base/damage';
import { sessionLengths } from '../../../db/file';
import { allFormerIds } from '../../../db/history/former-ids';
import { usingStore, databaseFile, openStoreToRead } from '../../../db/store';
import { isoTime } from '../../../engine/formats/time';
import { backupPath, BEFORE_RESTORE, hasLabel, listBackups, type Backup } from './backup-files';

const KEPT = { latest: 3, days: 5, months: 3 };
/** After a gap as long as this, the first day and month may be a wrong clock's. */
const LEAP = 100 * 24 * 3_600_000;

/**
 * The last backup of each day or month, until `count` others have come. A date may be wrong, so
 * one counts only if the latest backups all agree that it has come, and never the first
 * after a leap. A wrong clock therefore makes more backups stay, and not fewer.
 */
function lastOfEach(backups: Backup[], format: string, count: number): Backup[] {
  const periodOf = (time: number): string => isoTime(time).slice(0, format.length);
  const now = Math.min(...backups.slice(0, KEPT.latest).map(({ time }) => time));
  const lasts = [...Map.groupBy(backups, ({ time }) => periodOf(time)).values()].map((same) =>
    same.reduce((last, each) => (each.time > last.time ? each : last)),
  );
  const come = lasts.filter(
    (last) =>
      periodOf(last.time) <= periodOf(now) &&
      lasts.some(({ time }) => time < last.time && time > last.time - LEAP),
  );
  const follows = (later: Backup, { serial, time }: Backup): boolean =>
    later.serial > serial && (later.time > time || time > now);
  return lasts.filter((last) => come.filter((each) => follows(each, last)).length < count);
}

/** Of `backups`, newest first, all but the latest few and the last of recent days and months. */
export function outdated(backups: Backup[]): Backup[] {
  const rotating = backups.filter((backup) => !hasLabel(backup, BEFORE_RESTORE));
  const kept = [
    ...rotating.slice(0, KEPT.latest),
    // So that losing the base of all the latest loses no more than losing one backup.
    ...rotating.filter(({ serial }) => serial < (rotating[0].since ?? 0)).slice(0, 1),
    ...lastOfEach(rotating, 'YYYY-MM-DD', KEPT.days),
    ...lastOfEach(rotating, 'YYYY-MM', KEPT.months),
  ];
  return rotating.filter((backup) => !kept.includes(backup));
}

/**
 * Removes the outdated backups, but never the base of one that stays, nor the last or longest copy of
 * a session nobody deleted.
 */
export function rotate(dataDir: string): void {
  const leaving = outdated(listBackups(dataDir));
  if (leaving.length === 0) return;
  const deleted = usingStore(openStoreToRead(dataDir), ({ db, bin }) =>
    bin.deletedIds().union(allFormerIds(db)),
  );
  const present = sessionLengths(databaseFile(dataDir));
  for (const each of leaving) {
    if (listBackups(dataDir).some(({ since }) => since === each.serial)) continue;
    const path = backupPath(dataDir, each);
    let alone = [...(unlessDamaged(() => sessionLengths(path)) ?? [])].filter(
      ([id, length]) => !deleted.has(id) && length > (present.get(id) ?? -1),
    );
    for (const other of listBackups(dataDir).map((backup) => backupPath(dataDir, backup))) {
      if (other === path || alone.length === 0) continue;
      const lengths = unlessDamaged(() => sessionLengths(other));
      alone = alone.filter(([id, length]) => length > (lengths?.get(id) ?? -1));
    }
    if (alone.length === 0) rmSync(path, { force: true });
  }
}
