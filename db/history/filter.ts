import { z } from 'zod';
import { searchable } from './searchable';

const text = z.string().max(500);

const STARTED = "started_at / 1000, 'unixepoch', 'localtime'";

/** What decides each of the wordings in a row of History that are not stored with it. */
const SHOWN = {
  title: 'rules || scenario',
  game: 'game',
  // A side's name stands in for a player who gave none.
  white: "iif(substr(names, 1, 1) = char(10), game, '')",
  black: "iif(substr(names, -1) = char(10), game, '')",
  status: 'status',
  wonIn: "iif(status = 'xin-won', '' || round, '')",
  unfinished: "iif(status = 'playing', game || round, '')",
  branch: "iif(inherited IS NULL, '', 'yes')",
  takeBacks: "iif(take_backs > 0, 'yes', '')",
  month: `strftime('%m', ${STARTED})`,
};
type Shown = keyof typeof SHOWN;

/** Which sessions are meant. Whatever is left out does not narrow the choice. */
export const filterSchema = z
  .object({
    /** Words that must all occur, in names, scenario, group, notes or comments, or in `shown`. */
    search: text,
    /** The window's wording for each value of each of `SHOWN`, in its language. */
    shown: z.partialRecord(z.enum(Object.keys(SHOWN) as Shown[]), z.record(text, text)),
    player: text,
    game: text,
    /** By name, as the command line asks. */
    scenario: text,
    /** By `rulesId`. */
    rules: text,
    status: text,
    group: text,
    /** How many of the two sides people played. */
    people: z.int(),
    starred: z.boolean(),
    /** Started at or after `from` and before `until`, in milliseconds since 1970. */
    from: z.number(),
    until: z.number(),
  })
  .partial();
export type Filter = z.infer<typeof filterSchema>;

/** Each value of `group_name` that holds a group. Materialised, so that only those few are compared. */
const SPELLINGS = `(
  WITH spelt AS MATERIALIZED (SELECT DISTINCT group_name AS names FROM sessions)
  SELECT names FROM spelt WHERE holds_group(names, ?))`;

type Condition = [sql: string, ...values: (string | number | undefined)[]];

/** A year, a day or a time on either clock, but only whole: every year has a 2 in it. */
function inDate(word: string): Condition[] {
  const newYear = (later: number): number => new Date(Number(word) + later, 0).getTime();
  if (/^\d{4}$/.test(word)) return [['started_at >= ? AND started_at < ?', newYear(0), newYear(1)]];
  if (!/^([12]?\d|3[01]|\d\d?:\d\d)$/.test(word)) return [];
  return [[`instr(strftime(' %e %R %k:%M %l:%M ', ${STARTED}), ?)`, ` ${word} `]];
}

/** A word is looked for among the few wordings first, so that no row is ever put into words. */
function occurs(word: string, shown: Filter['shown'] = {}): Condition {
  const ways: Condition[] = [['instr(search, ?)', word]];
  for (const [field, wordings] of Object.entries(shown)) {
    const values = Object.keys(wordings).filter((key) => searchable(wordings[key]).includes(word));
    if (values.length > 0)
      ways.push([
        `${SHOWN[field as Shown]} IN (SELECT value FROM json_each(?))`,
        JSON.stringify(values),
      ]);
  }
  if (shown.month) ways.push(...inDate(word.replace(/,$/, '')));
  return [`(${ways.map(([sql]) => sql).join(' OR ')})`, ...ways.flatMap(([, ...values]) => values)];
}

/** A WHERE clause over `sessions`, and its values. Conditions without a value are dropped. */
export function whereClause(
  filter: Filter,
  ...more: Condition[]
): [sql: string, values: unknown[]] {
  const words = searchable(filter.search ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const conditions: Condition[] = [
    ...words.map((word) => occurs(word, filter.shown)),
    ['instr(names, ?)', searchable(filter.player?.trim() ?? '') || undefined],
    // The plus keeps SQLite on the index that is already in order.
    ['+scenario = ?', filter.scenario],
    ['+rules = ?', filter.rules],
    [`+group_name IN ${SPELLINGS}`, filter.group],
    ['+status = ?', filter.status],
    ['game = ?', filter.game],
    ['people = ?', filter.people],
    ['starred = ?', filter.starred ? 1 : undefined],
    ['started_at >= ?', filter.from],
    ['started_at < ?', filter.until],
    ...more,
  ];
  const used = conditions.filter((condition) => !condition.includes(undefined));
  return [
    `WHERE ${used.map(([sql]) => sql).join(' AND ') || 'true'}`,
    used.flatMap(([, ...values]) => values),
  ];
}
