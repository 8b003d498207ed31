import { z } from 'zod';
import { searchable } from './session-rows';

const text = z.string().max(500);

/** Which sessions are meant. Whatever is left out does not narrow the choice. */
export const filterSchema = z
  .object({
    /** Words that must all occur, in names, scenario, group or notes. */
    search: text,
    player: text,
    game: text,
    scenario: text,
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

export type Condition = [sql: string, ...values: (string | number | undefined)[]];

/** A WHERE clause over `sessions`, and its values. Conditions without a value are dropped. */
export function where(filter: Filter, ...more: Condition[]): [sql: string, values: unknown[]] {
  const words = searchable(filter.search ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const conditions: Condition[] = [
    ...words.map((word): Condition => ['instr(search, ?)', word]),
    ['instr(names, ?)', searchable(filter.player?.trim() ?? '') || undefined],
    // The plus keeps SQLite on the index that is already in order.
    ['+scenario = ?', filter.scenario],
    ['+group_name = ?', filter.group],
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
