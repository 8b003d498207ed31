import type { Store } from '../../db/store';
import { workIn, type Work } from '../../engine/classroom/work-file';
import { RecordError } from '../../engine/core/refusal';
import { canonical } from '../../engine/formats/canonical';
import { readJson } from '../../engine/formats/json';
import { replay } from '../../engine/games/games';
import { newSession, type Session } from '../../engine/games/session';
import { summarise, type Summary } from '../../engine/games/summary';
import { eventKey } from '../../engine/records/histories';
import { wholeSessionIn } from '../../engine/records/session-file';
import { describeFailure, messageOf, type Failure } from '../base/failure';
import { digest } from './digest';
import { merge, type Merged } from './merge';
import type { OnProgress } from './progress';
import { countSources, sourcesIn } from './sources';
import { mergeWork } from './work';

export interface ImportFailure {
  file: string;
  /** In English, and for the window to word. */
  cause: string;
  why: Failure;
}

/** Every file counts once, as added, skipped or failed. */
export interface ImportReport {
  added: number;
  skipped: number;
  failed: number;
  /** Of those added, how many continued a session already there, and how many differed from it. */
  replaced: number;
  forked: number;
  /** Of those skipped, how many brought notes, a star, a group or answers. */
  annotated: number;
  /** The first `FAILURES_LISTED`. */
  failures: ImportFailure[];
}

export const FAILURES_LISTED = 100;

/** A transaction ends at either bound, since a move made meanwhile has to wait for it. */
const BATCH = { sessions: 32, events: 20_000 };

interface Played {
  session: Session;
  summary: Summary;
  dated: boolean;
}

/** A file holds a session, a team's work, or both. */
interface Verified {
  played?: Played;
  work?: Work;
}

/** A bad file is counted and passed over. A failure to store throws, and keeps what came before. */
export async function importSessions(
  store: Store,
  paths: string[],
  watch: { onProgress?: OnProgress; onFailure?: (failure: ImportFailure) => void } = {},
): Promise<ImportReport> {
  const report: ImportReport = {
    added: 0,
    skipped: 0,
    failed: 0,
    replaced: 0,
    forked: 0,
    annotated: 0,
    failures: [],
  };
  const total = await countSources(paths);
  const batch: Verified[] = [];
  const commit = store.db.transaction(() => {
    for (const verified of batch.splice(0)) {
      const merged = keep(store, verified);
      report[merged === 'skipped' || merged === 'annotated' ? 'skipped' : 'added']++;
      if (merged !== 'new' && merged !== 'skipped') report[merged]++;
    }
  }).immediate;

  let done = 0;
  for await (const { file, read } of sourcesIn(paths)) {
    try {
      batch.push(verify(await read()));
    } catch (error) {
      const failure = { file, cause: causeOf(error), why: describeFailure(error) };
      if (report.failed++ < FAILURES_LISTED) report.failures.push(failure);
      watch.onFailure?.(failure);
    }
    const events = batch.reduce(
      (count, { played }) => count + (played?.session.events.length ?? 0),
      0,
    );
    if (batch.length >= BATCH.sessions || events >= BATCH.events) commit();
    watch.onProgress?.({ done: ++done, total });
  }
  if (batch.length > 0) commit();
  return report;
}

export function causeOf(error: unknown): string {
  const inEvent = error instanceof RecordError && error.event !== null;
  return inEvent ? `event ${error.event}: ${error.message}` : messageOf(error);
}

function keep(store: Store, { played, work }: Verified): Merged {
  const ofWork = work ? mergeWork(store, work) : 'skipped';
  if (!played) return ofWork;
  const { session, summary, dated } = played;
  // The time of import stands in for a missing one only the first time.
  const { startedAt, updatedAt } = (dated ? null : store.sessions.find(session.id)) ?? session;
  const merged = merge(store, { ...session, startedAt, updatedAt }, summary);
  return merged === 'skipped' && ofWork !== 'skipped' ? 'annotated' : merged;
}

function verify(text: string): Verified {
  const data = readJson(text);
  const { work, alone } = workIn(data) ?? {};
  if (alone) return { work };
  const { setup, events, head } = wholeSessionIn(data);
  // The answers that such a file repeats for 0.1.0 are the team's.
  if (work) head.lesson = {};
  const summary = summarise(replay(setup, events).story(), events);
  const id = head.id ?? digest(canonical([setup, head, events.map(eventKey)]), 32);
  const unstated = {
    players: { white: { name: '' }, black: { name: '' } },
    seed: parseInt(digest(id, 8), 16),
  };
  const time = head.startedAt ?? head.updatedAt;
  const session = newSession({ ...unstated, ...head, id, setup, events }, time ?? Date.now());
  return { played: { session, summary, dated: time !== undefined }, work };
}
