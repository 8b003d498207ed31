import { crc32 } from 'node:zlib';
import { z } from 'zod';
import type { Lived } from '../../engine/exhibit/gathering';
import type { Period } from '../../engine/exhibit/period';
import { answerSchema } from '../../engine/exhibit/questions';
import {
  ALWAYS_COUNTED,
  EXIT_POINTS,
  type Chapter,
  type VisitEnding,
  type Terms,
  type Visit,
  type VisitDay,
} from '../../engine/exhibit/visits';
import { parseLanguage } from '../../engine/languages/languages';
import type { Database } from '../base/connection';
import { checkSum, parseStored } from '../base/stored-json';

const VISIT_COLUMNS = [
  ...['day', 'seconds', 'place', 'language', 'beats', 'moves', 'guess', 'answer'],
  ...['scenario', 'rules', 'level', 'inheritance', 'dividend', 'floor'],
  ...['hour', 'odds', 'asked', 'answers'],
];

const WITHIN = 'day >= coalesce(:from, day) AND day <= coalesce(:to, day)';
const ends = ({ from, to }: Period): object => ({ from: from ?? null, to: to ?? null });

const answersSchema = z.array(answerSchema);

type Row = Omit<Visit, 'beats' | 'answers' | 'terms' | 'changed'> &
  Partial<Terms & NonNullable<Visit['changed']>> & { beats?: string; answers?: string };

/** What a checksum is of. Empty columns are left out, so a new one changes no old row's. */
function filled(row: Record<string, unknown>): object {
  const known: Record<string, unknown> = {};
  for (const column of VISIT_COLUMNS) if (row[column] != null) known[column] = row[column];
  return known;
}

/** Throws a `DamageError` for a row that is not as it was written. */
export function parseVisit(stored: Record<string, unknown>): Visit {
  const row = filled(stored) as Row;
  checkSum('A visit', JSON.stringify(row), (stored.sum ?? null) as number | null);
  const { beats, answers, scenario = '', rules, level = null, ...rest } = row;
  const { inheritance, dividend = 0, floor = 0, ...visit } = rest;
  return {
    ...visit,
    beats: beats?.split(' ').filter(Boolean) as Chapter[] | undefined,
    answers: answers === undefined ? undefined : parseStored('A visit', answersSchema, answers),
    terms: rules === undefined ? undefined : { scenario, rules, level },
    changed: inheritance === undefined ? undefined : { inheritance, dividend, floor },
  };
}

export class VisitStore {
  constructor(private readonly db: Database) {}

  /** Stores a visit, over the one with `key` if given, and returns its key. */
  put({ beats, terms, changed, answers, ...visit }: Visit, key: number | null): number {
    const row: Record<string, unknown> = {
      ...visit,
      ...terms,
      ...changed,
      beats: beats?.join(' '),
      answers: JSON.stringify(answers),
    };
    const { lastInsertRowid } = this.db
      .prepare(
        `INSERT OR REPLACE INTO visits (key, sum, ${VISIT_COLUMNS.join()})
         VALUES (?, ?${', ?'.repeat(VISIT_COLUMNS.length)})`,
      )
      .run(
        key,
        crc32(JSON.stringify(filled(row))),
        ...VISIT_COLUMNS.map((column) => row[column] ?? null),
      );
    return Number(lastInsertRowid);
  }

  /** The oldest first. */
  all(period: Period = {}): Visit[] {
    return this.db
      .prepare<[object], Record<string, unknown>>(
        `SELECT * FROM visits WHERE ${WITHIN} ORDER BY key`,
      )
      .all(ends(period))
      .map(parseVisit);
  }

  /** The lives that one day's visits finished, newest first. */
  livedOn(day: string): Lived[] {
    return this.db
      .prepare<[string], Omit<Lived, 'won'> & { won: number }>(
        `SELECT endings.key, endings.rules, endings.level, won, round, fen
         FROM visits JOIN endings ON visit = visits.key WHERE day = ? ORDER BY endings.key DESC`,
      )
      .all(day)
      .map((row) => ({ ...row, won: row.won === 1 }));
  }

  addEnding(visit: number, { rules, level }: Terms, { won, round, fen }: VisitEnding): void {
    this.db
      .prepare('INSERT INTO endings VALUES (NULL, ?, ?, ?, ?, ?, ?)')
      .run(visit, rules, level, Number(won), round, fen);
  }

  /** The latest day first. */
  byDay(period: Period = {}): VisitDay[] {
    const chosen = this.db.prepare<[], string>('SELECT DISTINCT language FROM visits ORDER BY 1');
    const languages = [...new Set([...ALWAYS_COUNTED, ...chosen.pluck().all()])].filter(
      parseLanguage,
    );
    const counts = [
      ...EXIT_POINTS.map((place) => `sum(place = '${place}') AS left_at_${place}`),
      ...languages.map((code) => `sum(language = '${code}') AS "language_${code}"`),
    ];
    return this.db
      .prepare<[object], VisitDay>(
        `SELECT day, count(*) AS visits, round(avg(seconds)) AS mean_seconds,
           round(max(seconds)) AS longest_seconds, ${counts.join()}
         FROM visits WHERE ${WITHIN} GROUP BY day ORDER BY day DESC`,
      )
      .all(ends(period));
  }
}
