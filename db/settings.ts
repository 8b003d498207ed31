import { z } from 'zod';
import { roomRecordSchema, type RoomRecord } from '../engine/classroom/room';
import { stationSchema, type Station } from '../engine/classroom/station';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../engine/exhibit/settings';
import { unlessDamaged } from './base/damage';
import type { Database } from './base/connection';
import { documentSum, parseDocument, type DocumentRow } from './base/stored-json';

const recoverySchema = z.object({
  /** The path of the damaged database, or null if there was none to be found. */
  setAside: z.string().nullable(),
  /** When the backup that the repair started from was made, or null if none was good. */
  restoredFrom: z.number().nullable(),
  /** How many sessions there are now, and how many of them were newer in the damaged file. */
  sessions: z.int().optional(),
  salvaged: z.int().default(0),
  /** The sessions known to have suffered. One that is `kept` may lack moves or notes. */
  harmed: z
    .array(
      z.object({
        id: z.string(),
        names: z.string(),
        startedAt: z.number().nullable(),
        kept: z.boolean(),
      }),
    )
    .default([]),
  /** The tables that could not be read in full, and `latest` if changes to any may be missing. */
  unread: z.array(z.string()).default(['latest']),
});
export type Recovery = z.infer<typeof recoverySchema>;

const SCHEMAS = new Map<string, z.ZodType>([
  ...Object.entries(settingsSchema.shape),
  ['recovery', recoverySchema],
  ['station', stationSchema],
  ['room', roomRecordSchema],
]);

/** Settings live in the database because a power cut can truncate a file of their own. */
export class SettingsStore {
  constructor(private readonly db: Database) {}

  /** A damaged setting has its default until it is repaired, so that the app can always start. */
  read(): Settings {
    const saved = this.rows()
      .filter(([name]) => Object.hasOwn(DEFAULT_SETTINGS, name))
      .flatMap((row) => unlessDamaged(() => [[row[0], this.parse(row)]]) ?? []);
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(saved) };
  }

  change(changes: Partial<Settings>): void {
    this.db.transaction(() => {
      for (const [name, value] of Object.entries(changes)) this.put(name, value);
    })();
  }

  /** Throws if any setting is damaged. */
  check(): void {
    for (const row of this.rows()) this.parse(row);
  }

  parse(row: DocumentRow): unknown {
    return parseDocument(SCHEMAS.get(row[0]) ?? z.unknown(), row);
  }

  /** News of a recovery is kept until someone has seen it, however many power cuts away that is. */
  get recovery(): Recovery | null {
    const row = this.rows().find(([name]) => name === 'recovery');
    return row ? parseDocument(recoverySchema, row) : null;
  }

  noteRecovery(recovery: Recovery | null): void {
    if (recovery) this.put('recovery', recovery);
    else this.db.exec("DELETE FROM settings WHERE name = 'recovery'");
  }

  get station(): Station {
    const row = this.rows().find(([name]) => name === 'station');
    return (
      (row && unlessDamaged(() => parseDocument(stationSchema, row))) ?? stationSchema.parse({})
    );
  }

  changeStation(changes: Partial<Station>): void {
    this.put('station', { ...this.station, ...changes });
  }

  /** The room that is open, or that was when the app last stopped. */
  get room(): RoomRecord | null {
    const row = this.rows().find(([name]) => name === 'room');
    return (row && unlessDamaged(() => parseDocument(roomRecordSchema, row))) ?? null;
  }

  keepRoom(room: RoomRecord): void {
    this.put('room', room);
  }

  /** Every token ends with it. */
  forgetRoom(): void {
    this.db.transaction(() =>
      this.db.exec("DELETE FROM settings WHERE name = 'room'; DELETE FROM devices"),
    )();
  }

  private rows(): DocumentRow[] {
    return this.db.prepare<[], DocumentRow>('SELECT name, value, sum FROM settings').raw().all();
  }

  private put(name: string, value: unknown): void {
    const text = JSON.stringify(value);
    this.db
      .prepare('INSERT OR REPLACE INTO settings VALUES (?, ?, ?)')
      .run(name, text, documentSum(name, text));
  }
}
