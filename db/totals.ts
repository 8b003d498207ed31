import { OUTCOMES, type Outcome } from '../engine/simulation/outcome';
import type { Summary } from '../engine/summary';
import type { Database } from './database';
import { where, type Filter } from './filter';
import { FACE_COLUMNS } from './session-rows';

/** The upper bounds, in minutes, of all but the last band of visit lengths. */
const VISIT_BANDS = [1, 2, 5, 15, 45];

export interface Totals extends Omit<Summary, 'status' | 'round'> {
  sessions: number;
  /** `scenario` is empty for Bartleby Chess, and `round` is 0 unless Xin won. */
  results: { scenario: string; status: Summary['status']; round: number; sessions: number }[];
  seconds: number;
  /** How many sessions took less than each number of minutes and no less than the one before. */
  lengths: { under: number | null; sessions: number }[];
}

export function totals(db: Database, filter: Filter): Totals {
  const [clause, values] = where(filter);
  const outcomeColumn = (outcome: Outcome): string => `rounds_${outcome.replace('-', '_')}`;
  const summed = [
    ...OUTCOMES.map(outcomeColumn),
    ...FACE_COLUMNS,
    'heads',
    'tails',
    'expected_dice_losses',
    'seconds',
  ];
  const sums = db
    .prepare<unknown[], Record<string, number>>(
      `SELECT count(*) AS sessions, ${summed.map((name) => `total(${name}) AS ${name}`).join()},
         ${VISIT_BANDS.map((minutes) => `total(seconds < ${minutes * 60}) AS under${minutes}`).join()}
       FROM sessions ${clause}`,
    )
    .all(values)[0];
  const results = db
    .prepare<unknown[], Totals['results'][number]>(
      `SELECT scenario, status, iif(status = 'xin-won', round, 0) AS round, count(*) AS sessions
       FROM sessions NOT INDEXED ${clause} GROUP BY 1, 2, 3`,
    )
    .all(values);
  const shorter = [0, ...VISIT_BANDS.map((minutes) => sums[`under${minutes}`]), sums.sessions];
  return {
    sessions: sums.sessions,
    results,
    outcomes: Object.fromEntries(
      OUTCOMES.map((outcome) => [outcome, sums[outcomeColumn(outcome)]]),
    ) as Totals['outcomes'],
    coins: { heads: sums.heads, tails: sums.tails },
    faces: FACE_COLUMNS.map((name) => sums[name]),
    expectedDiceLosses: sums.expected_dice_losses,
    seconds: sums.seconds,
    lengths: [...VISIT_BANDS, null].map((under, band) => ({
      under,
      sessions: shorter[band + 1] - shorter[band],
    })),
  };
}
