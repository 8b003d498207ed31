/** Data folders with a past, for the fault run to damage. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isChanges } from '../../db/changes';
import { replaySummary } from '../../db/history/summaries';
import { databaseFile, openStore, type Store } from '../../db/store';
import { backUp } from '../../electron/storage/backups/backup';
import { digest } from '../../electron/files/digest';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import { storedLessonSchema } from '../../engine/classroom/lesson';
import { deriveSeed } from '../../engine/core/chance';
import { newSession, type Session } from '../../engine/games/session';
import { playAtRandom, SETUPS } from './corpus';

/** A whole number below `bound`. */
export type Draw = (bound: number) => number;

export function seeded(seed: number): Draw {
  let draws = 0;
  return (bound) => deriveSeed(seed, draws++) % bound;
}

/** By path within the data folder. */
export type Files = Map<string, Buffer>;

export interface Contents {
  sessions: Map<string, Session>;
  /** By table, as JSON. */
  tables: Record<string, string>;
}

export interface World {
  /** As a clean exit left them, or a power cut. */
  files: Files;
  truth: Contents;
  /** Each session's row, as it lies in the file. */
  stored: Map<string, string>;
  /** Oldest first. A file of changes names its base. */
  backups: Map<string, Contents & { base?: string }>;
  /** Writes that a power cut could have come in the middle of: one more commit, and a checkpoint. */
  unsynced: { wal: Buffer; database: Buffer };
}

export function contentsOf(store: Store): Contents {
  const sessions = [...store.sessions.each()].flatMap((each) =>
    'session' in each ? [each.session] : [],
  );
  const tables = {
    scenarios: store.scenarios.all().sort((a, b) => a.id.localeCompare(b.id)),
    lessons: store.lessons.all().sort((a, b) => a.id.localeCompare(b.id)),
    settings: store.settings.read(),
    visits: store.visits.byDay(),
    pin: store.db.prepare('SELECT hex(salt), hex(hash) FROM pin').all(),
    bin: store.bin.list().map(({ id }) => store.bin.find(id)),
  };
  return {
    sessions: new Map(sessions.map((session) => [session.id, session])),
    tables: Object.fromEntries(
      Object.entries(tables).map(([name, rows]) => [name, JSON.stringify(rows)]),
    ),
  };
}

function filesIn(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.sort().map((path) => [relative(folder, path), readFileSync(path)]));
}

/** A day's use: new sessions, one played on, notes, a deletion, and something in every table. */
function liveADay(store: Store, day: number, draw: Draw, sessions = 8): void {
  const now = Date.UTC(2026, 2, 1 + day);
  const ids = Array.from({ length: sessions }, () => digest(String(draw(1e9)), 32));
  for (const [index, id] of ids.entries()) {
    const { setup, events } = playAtRandom(SETUPS[draw(SETUPS.length)], draw(1e9));
    const players = { white: { name: `Visitor ${day}-${index}` }, black: { name: '' } };
    const kept = events.slice(0, index < 2 ? undefined : 5 + draw(100));
    const session = newSession({ id, setup, players, seed: index, events: [] }, now + index);
    const played = index === 2 ? Math.max(0, kept.length - 4) : kept.length;
    session.events = kept.slice(0, played);
    store.sessions.put(session, replaySummary(session));
    for (const event of kept.slice(played)) {
      session.events.push(event);
      store.sessions.append(session, replaySummary(session));
    }
  }
  const all = [...store.history.all()];
  store.sessions.annotate(all[draw(all.length)].id, { notes: `Seen on day ${day}`, starred: true });
  store.bin.add(all[draw(all.length)].id, now);
  const scenario = { ...BUILT_IN[DEFAULT_SCENARIO], name: `Day ${day}` };
  store.scenarios.put(ids[0], scenario);
  const lesson = { group: `7-${day}`, scenarios: [scenario], question: 'Why?' };
  const plan = { ...lesson, opponent: null, seed: null, byLot: false };
  store.lessons.put(lesson.group, storedLessonSchema.parse(plan));
  store.settings.change({ sound: day % 2 === 1, language: day === 2 ? 'fr' : 'es' });
  store.visits.put(
    { day: `2026-03-0${day + 1}`, seconds: 60, place: 'menu', language: 'en' },
    null,
  );
  if (day !== 1) store.pin.set(`246${day}`);
}

/** Five days' use: two whole backups, two files of changes since the second, and a day in no backup. */
export function makeWorld(folder: string, seed: number, powerCut: boolean): World {
  const draw = seeded(seed);
  const dataDir = join(folder, 'live');
  const store = openStore(dataDir);
  const backups: World['backups'] = new Map();
  for (const day of [0, 1, 2, 3]) {
    liveADay(store, day, draw, day === 1 ? 8 : 4);
    // Left to itself, the app would back up so small a database whole.
    const { path } = backUp(dataDir, Date.UTC(2026, 2, day > 0 ? 2 : 1, 12 + day), 2);
    const base = isChanges(path) ? [...backups.keys()][1] : undefined;
    backups.set(relative(dataDir, path), { ...contentsOf(store), base });
  }
  liveADay(store, 4, draw);
  const truth = contentsOf(store);
  const rows = 'SELECT id, head || events FROM sessions JOIN histories ON session = key';
  const stored = new Map(store.db.prepare<[], [string, string]>(rows).raw().all());
  const cut = filesIn(dataDir);
  const clean = join(folder, 'clean');
  cpSync(dataDir, clean, { recursive: true });
  openStore(clean).db.close();

  const [first] = truth.sessions.values();
  store.sessions.put({ ...first, id: 'never acknowledged' }, replaySummary(first));
  const wal = readFileSync(`${databaseFile(dataDir)}-wal`);
  store.db.close();
  const unsynced = { wal, database: readFileSync(databaseFile(clean)) };
  return { files: powerCut ? cut : filesIn(clean), truth, stored, backups, unsynced };
}
