import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Filter } from '../../db/filter';
import type { Store } from '../../db/store';
import { makeCsv } from '../../engine/records/csv';
import { makePgn } from '../../engine/records/pgn';
import { makeSessionFile } from '../../engine/records/session-file';
import { ROUND_COLUMNS, SESSION_COLUMNS, sessionRows } from '../../engine/records/tables';
import { isoTime } from '../../engine/records/time';
import type { Session, SessionHead } from '../../engine/session';
import { AppError } from '../failure';
import { digest } from './digest';
import { writeWhole } from './files';
import type { OnProgress } from './progress';
import { ZipWriter } from './zip-writer';

export const FORMATS = ['json', 'pgn', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** The session with `id`, or without one, all that `filter` selects. */
export interface Selection {
  filter: Filter;
  id?: string;
}

/** Holds nothing of the id but a digest, since an imported id could be a path. */
export function fileStem({ id, startedAt }: SessionHead): string {
  return `${isoTime(startedAt).slice(0, 10)}-${digest(id, 16)}`;
}

/** One session in memory at a time. */
export function* selected(
  store: Store,
  { filter, id }: Selection,
  onProgress?: OnProgress,
): Generator<Session> {
  if (id !== undefined) {
    const session = store.sessions.find(id);
    if (!session) throw new AppError('not-found', `There is no session ${id}.`);
    yield session;
    return;
  }
  const total = store.history.count(filter);
  let done = 0;
  for (const listed of store.history.all(filter)) {
    // It may have been deleted since its page was read.
    const session = store.sessions.find(listed.id);
    if (session) yield session;
    onProgress?.({ done: Math.min(++done, total), total });
  }
}

export function writeArchive(sessions: Iterable<Session>, path: string): void {
  writeWhole(path, (write) => {
    const zip = new ZipWriter(write);
    for (const session of sessions) {
      zip.add(`${fileStem(session)}.json`, makeSessionFile(session), session.updatedAt);
    }
    zip.finish();
  });
}

function writeTables(sessions: Iterable<Session>, sessionsPath: string, roundsPath: string): void {
  writeWhole(sessionsPath, (writeSessions) =>
    writeWhole(roundsPath, (writeRounds) => {
      writeSessions(makeCsv(SESSION_COLUMNS, []));
      writeRounds(makeCsv(ROUND_COLUMNS, []));
      for (const session of sessions) {
        const rows = sessionRows(session);
        writeSessions(makeCsv(SESSION_COLUMNS, [rows.session], true));
        writeRounds(makeCsv(ROUND_COLUMNS, rows.rounds, true));
      }
    }),
  );
}

const TEXT = { json: makeSessionFile, pgn: makePgn };

/** As the app exports: to the one file chosen, and for CSV, the rounds to a second beside it. */
export function exportToFile(
  store: Store,
  { format, path, ...selection }: Selection & { format: Format; path: string },
  onProgress?: OnProgress,
): void {
  const sessions = selected(store, selection, onProgress);
  if (format === 'csv') writeTables(sessions, path, `${path.replace(/\.csv$/i, '')}-rounds.csv`);
  else if (format === 'json' && selection.id === undefined) writeArchive(sessions, path);
  else {
    writeWhole(path, (write) => {
      for (const session of sessions) write(TEXT[format](session));
    });
  }
}

/** As the command line exports: a file for each session, or the two tables. */
export function exportToFolder(sessions: Iterable<Session>, format: Format, folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (format === 'csv') {
    return writeTables(sessions, join(folder, 'sessions.csv'), join(folder, 'rounds.csv'));
  }
  for (const session of sessions) {
    writeFileSync(join(folder, `${fileStem(session)}.${format}`), TEXT[format](session));
  }
}
