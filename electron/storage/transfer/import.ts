import { setImmediate } from 'node:timers/promises';
import { carryOutErasures } from '../../../db/classroom/erase';
import { Erased } from '../../../db/classroom/erased';
import { rootsOf } from '../../../db/history/former-ids';
import type { Store } from '../../../db/store';
import type { Erasure } from '../../../engine/classroom/erasure';
import { workIn, type Work } from '../../../engine/classroom/work-file';
import { RecordError } from '../../../engine/core/errors';
import { canonical } from '../../../engine/formats/canonical';
import { readJson } from '../../../engine/formats/json';
import { replay } from '../../../engine/games/games';
import { newSession, type Session } from '../../../engine/games/session';
import { summarise, type Summary } from '../../../engine/games/summary';
import { eventKey } from '../../../engine/records/histories';
import { wholeSessionIn } from '../../../engine/records/session-file';
import { describeFailure, messageOf, type Failure } from '../../base/failure';
import { admitted } from './admit';
import { digest } from '../../files/digest';
import { erasureIn } from './erasure-file';
import { markingIn, mergeMarking, type Marking } from './marks-file';
import { merge, type Merged } from './merge';
import { isRaised, type OnProgress, type StopFlag } from '../../base/progress';
import { itemsIn, type ImportItem } from './import-items';
import { mergeWork } from './work';

export interface ImportFailure {
  file: string;
  /** In English, and for the window to word. */
  cause: string;
  why: Failure;
}

/** Every file that was reached counts once, as added, skipped or failed. */
export interface ImportReport {
  added: number;
  skipped: number;
  failed: number;
  /** Of those added, how many continued a session already there, and how many differed from it. */
  replaced: number;
  forked: number;
  /** Of those added, how many were not sessions: the work of a team that has none, or an erasure. */
  teams: number;
  erasures: number;
  /** Of those skipped, how many changed notes, a star, a group or answers, and how many were deleted here. */
  annotated: number;
  deleted: number;
  /** The first `FAILURES_LISTED`. */
  failures: ImportFailure[];
  /** Some files were not reached. */
  stopped: boolean;
}

export const FAILURES_LISTED = 100;

/** A transaction ends at either bound, since a move made meanwhile has to wait for it. */
const BATCH = { files: 64, characters: 1_200_000 };

interface Played {
  session: Session;
  summary: Summary;
  dated: boolean;
  seeded: boolean;
}

/** A file holds a session, a team's work, or both, or else an erasure or marks. */
interface Verified {
  played?: Played;
  work?: Work;
  erasure?: Erasure;
  marking?: Marking;
}

interface Options {
  /** Chosen by a person, who may want a deleted session back even after emptying the bin. */
  byHand?: boolean;
  /** Ends the import after the file in hand. What was read by then is stored. */
  stop?: StopFlag;
  onProgress?: OnProgress;
  onFailure?: (failure: ImportFailure) => void;
}

/** A bad file is counted and passed over. A failure to store throws, and keeps what came before. */
export async function importSessions(
  store: Store,
  paths: string[],
  { byHand = false, stop, ...watch }: Options = {},
): Promise<ImportReport> {
  const report: ImportReport = {
    added: 0,
    skipped: 0,
    failed: 0,
    replaced: 0,
    forked: 0,
    teams: 0,
    erasures: 0,
    annotated: 0,
    deleted: 0,
    failures: [],
    stopped: false,
  };
  async function* items(): AsyncGenerator<ImportItem> {
    for await (const item of itemsIn(paths)) {
      if ((report.stopped = isRaised(stop))) return;
      yield item;
    }
  }
  let total = 0;
  for (const counting = items(); !(await counting.next()).done;) total++;
  const batch: Verified[] = [];
  /** Release 0.2.0 wrote a file for each line of a session, which still counts once. */
  const counted = new Set<string>();
  const commit = store.db.transaction(() => {
    for (const verified of batch.splice(0)) {
      let merged = keep(store, verified, byHand);
      const session = verified.played?.session;
      if (session && merged !== 'skipped' && merged !== 'annotated') {
        const origin = `${session.startedAt} ${session.seed} ${merged === 'deleted'}`;
        const oldLine = merged === 'replaced' && session.tookBack?.id !== undefined;
        const again = merged === 'deleted' && rootsOf(store.db, session).length > 1;
        if ((oldLine || again) && counted.has(origin)) merged = 'skipped';
        counted.add(origin);
      }
      report[['new', 'replaced', 'forked'].includes(merged) ? 'added' : 'skipped']++;
      if (merged !== 'new' && merged !== 'skipped') report[merged]++;
      if (merged === 'new' && !session) report[verified.erasure ? 'erasures' : 'teams']++;
    }
  }).immediate;

  let [done, characters] = [0, 0];
  for await (const { file, read } of admitted(store, items)) {
    try {
      const text = await read();
      batch.push(verify(store, text));
      characters += text.length;
    } catch (error) {
      const failure = { file, cause: importFailureCause(error), why: describeFailure(error) };
      if (report.failed++ < FAILURES_LISTED) report.failures.push(failure);
      watch.onFailure?.(failure);
    }
    if (batch.length >= BATCH.files || characters >= BATCH.characters) {
      commit();
      characters = 0;
      // What SQLite and zlib hold is freed only on a turn of the event loop.
      await setImmediate();
    }
    watch.onProgress?.({ done: ++done, total });
  }
  if (batch.length > 0) commit();
  return report;
}

export function importFailureCause(error: unknown): string {
  const inEvent = error instanceof RecordError && error.event !== null;
  return inEvent ? `event ${error.event}: ${error.message}` : messageOf(error);
}

function keep(store: Store, { played, work, erasure, marking }: Verified, byHand: boolean): Merged {
  if (marking) return mergeMarking(store, marking);
  if (erasure && !store.erasures.find(erasure.id)) {
    carryOutErasures(store, [erasure]);
    return 'new';
  }
  const ofWork = work ? mergeWork(store, work) : 'skipped';
  if (!played) return ofWork;
  const { summary, dated, seeded } = played;
  // Its notes may quote answers that only this copy of the team still has.
  const session = work ? new Erased(store).session(played.session, work.team) : played.session;
  // The time of import, and a seed made from the id, stand in for missing ones only the first time.
  const known =
    dated && seeded ? null : (store.sessions.find(session.id) ?? store.bin.find(session.id));
  const { startedAt, updatedAt } = (dated ? null : known) ?? session;
  const { seed } = (seeded ? null : known) ?? session;
  const merged = merge(store, { ...session, startedAt, updatedAt, seed }, summary, byHand);
  return merged === 'skipped' && ofWork !== 'skipped' ? 'annotated' : merged;
}

function verify(store: Store, text: string): Verified {
  const data = readJson(text);
  const erasure = erasureIn(store, data);
  if (erasure) return { erasure };
  const marking = markingIn(store, data);
  if (marking) return { marking };
  const { work, alone } = workIn(data) ?? {};
  if (alone) return { work };
  const { setup, events, head } = wholeSessionIn(data);
  // A file of 0.2.0 repeats the team's answers here.
  if (work) head.lesson = {};
  const summary = summarise(replay(setup, events).story(), events);
  const id = head.id ?? digest(canonical([setup, head, events.map(eventKey)]), 32);
  const unstated = {
    players: { white: { name: '' }, black: { name: '' } },
    seed: parseInt(digest(id, 8), 16),
  };
  const time = head.startedAt ?? head.updatedAt;
  const session = newSession({ ...unstated, ...head, id, setup, events }, time ?? Date.now());
  return { played: { session, summary, dated: time !== undefined, seeded: 'seed' in head }, work };
}
