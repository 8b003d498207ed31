/** The folder of backups: their names and their order. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makeDataFolder } from '../../../db/base/disk';
import { isoTime } from '../../../engine/formats/time';

export interface Backup {
  name: string;
  /** Counts up from 1, in the order they were made. */
  serial: number;
  /** Milliseconds since 1970. */
  time: number;
  bytes: number;
  /** If it holds only changes, the serial of the whole backup that it needs. */
  since?: number;
}

/** The label of a database that a restore replaced. Rotation leaves these alone. */
export const BEFORE_RESTORE = 'before-restore';

/** A serial number gives the order, because a kiosk's clock can be reset by a power cut. */
const NAME = /^\d+_(\d{4}-\d\d-\d\d)T(\d\d-\d\d-\d\d)Z_[\w-]+\.(?:sqlite|since-(\d+)\.changes)$/;

export function backupFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** Newest first. */
export function listBackups(dataDir: string): Backup[] {
  const folder = backupFolder(dataDir);
  const backups = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, day, clock, base] = NAME.exec(name) ?? [];
    const time = Date.parse(`${day}T${clock?.replaceAll('-', ':')}Z`);
    const stats = day && time >= 0 && statSync(join(folder, name), { throwIfNoEntry: false });
    const since = base ? Number(base) : undefined;
    return stats ? { name, serial: parseInt(name), time, bytes: stats.size, since } : [];
  });
  return backups.sort((a, b) => b.serial - a.serial);
}

export function backupPath(dataDir: string, { name }: Backup): string {
  return join(backupFolder(dataDir), name);
}

export function hasLabel({ name }: Backup, label: string): boolean {
  return name.includes(`_${label}.`);
}

/** For a backup that holds only the changes since `base`. */
export function asChanges(path: string, base: Backup): string {
  return path.replace(/sqlite$/, `since-${base.serial}.changes`);
}

export function asWhole(path: string): string {
  return path.replace(/since-\d+\.changes$/, 'sqlite');
}

/** Where the next backup goes. */
export function nextBackupPath(dataDir: string, label: string, now: number): string {
  makeDataFolder(backupFolder(dataDir));
  const serial = String((listBackups(dataDir)[0]?.serial ?? 0) + 1).padStart(6, '0');
  const time = isoTime(now).slice(0, 19).replaceAll(':', '-');
  return join(backupFolder(dataDir), `${serial}_${time}Z_${label}.sqlite`);
}
