import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { makeDataFolder } from '../../../db/base/disk';
import { DamageError } from '../../../db/base/damage';
import type { Filter } from '../../../db/history/filter';
import type { Store } from '../../../db/store';
import { makeCsv, type Separator } from '../../../engine/formats/csv';
import { isoTime } from '../../../engine/formats/time';
import { replay } from '../../../engine/games/games';
import type { Session, SessionHead } from '../../../engine/games/session';
import { makePgn } from '../../../engine/records/pgn';
import { makeSessionFile } from '../../../engine/records/session-file';
import { ROUND_COLUMNS, SESSION_COLUMNS, sessionRows } from '../../../engine/records/tables';
import { AppError, describeFailure, Relayed } from '../../base/failure';
import { digest } from '../../files/digest';
import { writeWhole } from '../../files/files';
import { saveWhole } from '../../files/save-whole';
import { importFailureCause, FAILURES_LISTED, type ImportFailure } from './import';
import { marksFiles } from './marks-file';
import { isRaised, type OnProgress, type StopFlag } from '../../base/progress';
import { sessionFile, teamFile, teamsWithoutSessions } from './work';
import { zipped, type NamedText } from '../../files/zip';

export const FORMATS = ['json', 'pgn', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** Of the session with `id`, or without one, of all that `filter` selects. */
export interface ExportRequest {
  filter: Filter;
  id?: string;
  format: Format;
  separator?: Separator;
  path: string;
}

export interface ExportReport {
  paths: string[];
  /** Sessions and teams written, and sessions left out because they cannot be read. */
  count: number;
  failed: number;
  /** Of those written, the teams that have no session. */
  teams: number;
  /** The first `FAILURES_LISTED`, each with the session's id as its `file`. */
  failures: ImportFailure[];
}

interface Watch {
  onProgress?: OnProgress;
  onFailure?: (failure: ImportFailure) => void;
}

/** Holds nothing of the id but a digest, since an imported id could be a path. */
export function fileStem({ id, startedAt }: SessionHead): string {
  return `${isoTime(startedAt).slice(0, 10)}-${digest(id, 16)}`;
}

/** The sessions asked for, one in memory at a time, and an account of them. */
class Selection {
  readonly report: Omit<ExportReport, 'paths'> = { count: 0, failed: 0, teams: 0, failures: [] };

  constructor(
    private readonly store: Store,
    private readonly request: ExportRequest,
    private readonly watch: Watch,
  ) {}

  /** Among many, one that cannot be read or converted is named and passed over. */
  *map<Result>(convert: (session: Session) => Result): Generator<Result> {
    const { store, request, report, watch } = this;
    if (request.id !== undefined) {
      const session = store.sessions.find(request.id);
      if (!session) throw new AppError('not-found', `There is no session ${request.id}.`);
      report.count++;
      yield convert(session);
      return;
    }
    const total = store.history.count(request.filter);
    for (const reading of store.sessions.each(request.filter)) {
      watch.onProgress?.({ done: Math.min(report.count + report.failed + 1, total), total });
      let converted: Result;
      try {
        if (!('session' in reading)) throw new DamageError('Its record', 'it cannot be read');
        converted = convert(reading.session);
      } catch (error) {
        const failure = {
          file: reading.id,
          cause: importFailureCause(error),
          why: describeFailure(error),
        };
        if (report.failed++ < FAILURES_LISTED) report.failures.push(failure);
        watch.onFailure?.(failure);
        continue;
      }
      report.count++;
      yield converted;
    }
  }

  /** A file a session. A whole group's, or everyone's, JSON also has the teams that have no session, and the marks. */
  *files(format: keyof typeof TEXT): Generator<NamedText> {
    const { store, request } = this;
    yield* this.map(asFile(format, store));
    const { group, ...others } = { ...request.filter, shown: undefined };
    const narrowed = Object.values(others).some((value) => value || value === 0);
    if (format !== 'json' || request.id !== undefined || narrowed) return;
    for (const team of teamsWithoutSessions(store, group)) {
      this.report.count++;
      this.report.teams++;
      const name = `team-${digest(team.id, 16)}.json`;
      yield { name, text: teamFile(store, team), time: Date.now() };
    }
    for (const { lesson, text } of marksFiles(store, group))
      yield { name: `marks-${digest(lesson, 16)}.json`, text, time: Date.now() };
  }
}

const TEXT = {
  pgn: (session: Session): string => makePgn(session),
  json(session: Session, store?: Store): string {
    // So that what import would refuse is named now, while there may be a backup of it.
    replay(session.setup, session.events);
    return store ? sessionFile(store, session) : makeSessionFile(session);
  },
};

function asFile(format: keyof typeof TEXT, store?: Store): (session: Session) => NamedText {
  return (session) => ({
    name: `${fileStem(session)}.${format}`,
    text: TEXT[format](session, store),
    time: session.updatedAt,
  });
}

export function writeArchive(sessions: Iterable<Session>, path: string): Promise<void> {
  return saveWhole(path, zipped(Iterator.from(sessions).map(asFile('json'))));
}

function writeTables(
  rows: Iterable<ReturnType<typeof sessionRows>>,
  paths: string[],
  separator?: Separator,
): void {
  writeWhole(paths, (writeSessions, writeRounds) => {
    writeSessions(makeCsv(SESSION_COLUMNS, [], false, separator));
    writeRounds(makeCsv(ROUND_COLUMNS, [], false, separator));
    for (const { session, rounds } of rows) {
      writeSessions(makeCsv(SESSION_COLUMNS, [session], true, separator));
      writeRounds(makeCsv(ROUND_COLUMNS, rounds, true, separator));
    }
  });
}

/** The user was asked only about the first table, so the second never replaces a file. */
function roundsBeside(path: string): string {
  for (let copy = 1; ; copy++) {
    const name = `${path.replace(/\.csv$/i, '')}-rounds${copy > 1 ? `-${copy}` : ''}.csv`;
    if (!existsSync(name)) return name;
  }
}

/** As the app exports: to the one file chosen, and for CSV, the rounds to a second beside it. */
export async function exportToFile(
  store: Store,
  request: ExportRequest,
  onProgress?: OnProgress,
): Promise<ExportReport> {
  const { format, path, id, separator } = request;
  const selection = new Selection(store, request, { onProgress });
  const { report } = selection;
  // A file of no sessions must not replace an earlier one.
  function* some<Result>(results: Iterable<Result>): Generator<Result> {
    yield* results;
    if (report.count > 0) return;
    const [first] = report.failures;
    throw first
      ? new Relayed({ ...first.why, file: first.file })
      : new AppError('invalid', { code: 'nothingToExport' });
  }
  const paths = format === 'csv' ? [path, roundsBeside(path)] : [path];
  if (format === 'csv') writeTables(some(selection.map(sessionRows)), paths, separator);
  else if (format === 'json' && id === undefined)
    await saveWhole(path, zipped(some(selection.files(format))));
  else await saveWhole(path, some(selection.map((session) => TEXT[format](session, store))));
  return { ...report, paths };
}

/** Null if it was stopped. Then no file is saved, since part of a selection would pass for all of it. */
export async function exportUnlessStopped(
  store: Store,
  request: ExportRequest,
  stop: StopFlag,
  onProgress: OnProgress,
): Promise<ExportReport | null> {
  if (isRaised(stop)) return null;
  const stopped = new Error('The export was stopped.');
  return exportToFile(store, request, (progress) => {
    onProgress(progress);
    if (isRaised(stop)) throw stopped;
  }).catch((error: unknown) => {
    if (error !== stopped) throw error;
    return null;
  });
}

/** As the command line exports: a file for each session, or the two tables. */
export function exportToFolder(
  store: Store,
  request: ExportRequest,
  watch: Watch = {},
): ExportReport {
  const { format, path: folder, separator } = request;
  const selection = new Selection(store, request, watch);
  makeDataFolder(folder);
  if (format === 'csv') {
    const paths = ['sessions.csv', 'rounds.csv'].map((name) => join(folder, name));
    writeTables(selection.map(sessionRows), paths, separator);
  } else {
    for (const { name, text } of selection.files(format)) {
      writeWhole([join(folder, name)], (write) => write(text));
    }
  }
  return { ...selection.report, paths: [folder] };
}
