import type { Store } from '../../db/store';
import { RecordError, replay } from '../../engine/games';
import { canonical, eventKey } from '../../engine/records/canonical';
import { parseWholeSessionFile } from '../../engine/records/session-file';
import { newSession, type Session } from '../../engine/session';
import { summarise, type Summary } from '../../engine/summary';
import { messageOf } from '../failure';
import { digest } from './digest';
import { merge } from './merge';
import type { OnProgress } from './progress';
import { sourcesIn } from './sources';

export interface ImportFailure {
  file: string;
  cause: string;
}

/** Every file counts once, as added, skipped or failed. */
export interface ImportReport {
  added: number;
  skipped: number;
  failed: number;
  /** Of those added, how many continued a session already there, and how many differed from it. */
  replaced: number;
  forked: number;
  /** The first `FAILURES_LISTED`. */
  failures: ImportFailure[];
}

export const FAILURES_LISTED = 100;

/** A transaction ends at either bound, since a move made meanwhile has to wait for it. */
const BATCH = { sessions: 32, events: 20_000 };

interface Verified {
  session: Session;
  summary: Summary;
}

/** A bad file is counted and passed over. A failure to store throws, and keeps what came before. */
export function importSessions(
  store: Store,
  paths: string[],
  watch: { onProgress?: OnProgress; onFailure?: (failure: ImportFailure) => void } = {},
): ImportReport {
  const report: ImportReport = {
    added: 0,
    skipped: 0,
    failed: 0,
    replaced: 0,
    forked: 0,
    failures: [],
  };
  const total = sourcesIn(paths).reduce((count) => count + 1, 0);
  const batch: Verified[] = [];
  const commit = store.db.transaction(() => {
    for (const { session, summary } of batch.splice(0)) {
      const merged = merge(store, session, summary);
      if (merged !== 'skipped') report.added++;
      if (merged !== 'new') report[merged]++;
    }
  }).immediate;

  let done = 0;
  for (const { file, read } of sourcesIn(paths)) {
    try {
      batch.push(verify(read()));
    } catch (error) {
      const failure = { file, cause: causeOf(error) };
      if (report.failed++ < FAILURES_LISTED) report.failures.push(failure);
      watch.onFailure?.(failure);
    }
    const events = batch.reduce((count, { session }) => count + session.events.length, 0);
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

function verify(bytes: Uint8Array): Verified {
  const { setup, events, head } = parseWholeSessionFile(bytes);
  const summary = summarise(replay(setup, events).story(), events);
  const id = head.id ?? digest(canonical([setup, head, events.map(eventKey)]), 32);
  const unstated = {
    players: { white: { name: '' }, black: { name: '' } },
    seed: parseInt(digest(id, 8), 16),
  };
  const time = head.startedAt ?? head.updatedAt ?? Date.now();
  return { session: newSession({ ...unstated, ...head, id, setup, events }, time), summary };
}
