import { OUTCOMES, type Outcome } from '../../engine/core/outcome';
import type { GameName } from '../../engine/games/games';
import type { Summary } from '../../engine/games/summary';
import type { Database } from '../base/connection';
import { whereClause, type Filter } from './filter';
import { FACE_COLUMNS } from './session-rows';

/** The upper bounds, in minutes, of all but the last band of visit lengths. */
const VISIT_BANDS = [1, 2, 5, 15, 45];

export interface Totals extends Omit<Summary, 'status' | 'round'> {
  sessions: number;
  /** How many of them had a move taken back. A correction at a real board is none. */
  takenBack: number;
  /** `rules` is empty for a game without scenarios, and `round` is 0 unless Xin won. */
  results: {
    game: GameName;
    rules: string;
    status: Summary['status'];
    round: number;
    sessions: number;
  }[];
  seconds: number;
  /** How many sessions took less than each number of minutes and no less than the one before. */
  lengths: { under: number | null; sessions: number }[];
}

export function totals(db: Database, filter: Filter): Totals {
  const [clause, values] = whereClause(filter);
  const outcomeColumn = (outcome: Outcome): string => `rounds_${outcome.replace('-', '_')}`;
  const summed = [
    ...OUTCOMES.map(outcomeColumn),
    ...FACE_COLUMNS,
    'heads',
    'tails',
    'expected_dice_losses',
  ];
  // What a branch took over was thrown and played once, and counts in its original.
  const own = (name: string): string =>
    `total(${name}) - total(inherited ->> '${name}') FILTER (WHERE inherited NOT NULL) AS ${name}`;
  const sums = db
    .prepare<unknown[], Record<string, number>>(
      `SELECT count(*) AS sessions, total(seconds) AS seconds,
         total(iif(take_backs > 0, (SELECT NOT instr(head, '"real":"board"') FROM histories WHERE session = key), 0)) AS takenBack,
         ${summed.map(own).join()},
         ${VISIT_BANDS.map((minutes) => `total(seconds < ${minutes * 60}) AS under${minutes}`).join()}
       FROM sessions ${clause}`,
    )
    .all(values)[0];
  const results = db
    .prepare<unknown[], Totals['results'][number]>(
      `SELECT rules, game, status, iif(status = 'xin-won', round, 0) AS round, count(*) AS sessions
       FROM sessions NOT INDEXED ${clause} GROUP BY 1, 2, 3, 4`,
    )
    .all(values);
  const shorter = [0, ...VISIT_BANDS.map((minutes) => sums[`under${minutes}`]), sums.sessions];
  return {
    sessions: sums.sessions,
    takenBack: sums.takenBack,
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
