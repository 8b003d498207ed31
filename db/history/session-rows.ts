import { SIDES } from '../../engine/chess/pieces';
import { timeCodec } from '../../engine/formats/time';
import { moduleOf, setupSchema } from '../../engine/games/games';
import type { Session, SessionHead } from '../../engine/games/session';
import type { Summary } from '../../engine/games/summary';
import { headSchema } from '../../engine/records/head';
import { groupsOf } from '../../engine/records/reconcile';
import { commentsOf } from '../../engine/records/study';
import { inheritedSummary } from './summaries';
import { rulesId } from './rules-id';
import { searchable } from './searchable';
import { checkSum, parseStored } from '../base/stored-json';

export const FACE_COLUMNS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

type Columns = Record<string, string | number>;

/** The columns of `sessions` that follow from a session's head. */
export function headColumns(head: SessionHead): Columns {
  const { setup, players } = head;
  const scenario = moduleOf(setup).scenarioName(setup) ?? '';
  const names = SIDES.map((side) => players[side].name).join('\n');
  return {
    id: head.id,
    started_at: head.startedAt,
    updated_at: head.updatedAt,
    seconds: head.seconds,
    starred: Number(head.starred),
    group_name: groupsOf(head).join('\n'),
    game: setup.game,
    scenario,
    rules: rulesId(setup),
    people: SIDES.filter((side) => !players[side].level).length,
    take_backs: head.tookBack?.count ?? 0,
    names: searchable(names),
    search: searchable(
      [names, scenario || setup.game, head.group, head.notes, ...commentsOf(head)].join('\n'),
    ),
  };
}

/** The columns of `sessions` that follow from its events. */
export function summaryColumns(events: number, summary: Summary): Columns {
  const { outcomes, faces } = summary;
  return {
    event_count: events,
    status: summary.status,
    round: summary.round,
    rounds_won: outcomes.won,
    rounds_checkmate: outcomes.checkmate,
    rounds_no_move: outcomes['no-move'],
    rounds_dice: outcomes.dice,
    rounds_drawn: outcomes.drawn,
    ...summary.coins,
    ...Object.fromEntries(FACE_COLUMNS.map((name, face) => [name, faces[face]])),
    expected_dice_losses: summary.expectedDiceLosses,
  };
}

/** Null unless the session is a "what if". */
export function inheritedColumn(session: Parameters<typeof inheritedSummary>[0]): string | null {
  const summary = inheritedSummary(session);
  return summary && JSON.stringify(summaryColumns(0, summary));
}

/** Selects what `parseHead` and `parseListed` read. */
export const HEAD_COLUMNS = 'id, head, head_sum, updated_at, seconds, status, round, event_count';

export interface HeadRow {
  id: string;
  head: string;
  head_sum: number | null;
  updated_at: number;
  seconds: number;
  status: Summary['status'];
  round: number;
  event_count: number;
}

/** A session as a list shows it. */
export type Listed = SessionHead & Pick<Summary, 'status' | 'round'> & { eventCount: number };

/** The two fields that change with every event are left to their columns. */
export function makeHead(head: SessionHead | Session): string {
  return JSON.stringify({ ...head, events: undefined, updatedAt: undefined, seconds: undefined });
}

const wholeHeadSchema = headSchema
  .required({ id: true, players: true, seed: true, seconds: true })
  .required({ group: true, notes: true, starred: true })
  .extend({ setup: setupSchema, startedAt: timeCodec.out, updatedAt: timeCodec.out });

export const storedHeadSchema = wholeHeadSchema.omit({ updatedAt: true, seconds: true });

export function parseHead(row: HeadRow): SessionHead {
  const what = `Session ${row.id}`;
  checkSum(what, row.head, row.head_sum);
  const head = parseStored(what, storedHeadSchema, row.head);
  return { ...head, updatedAt: row.updated_at, seconds: row.seconds };
}

/** For a head that is kept apart from the `sessions` table. */
export function makeWholeHead(head: SessionHead | Session): string {
  return JSON.stringify({ ...head, events: undefined });
}

export function parseWholeHead(id: string, text: string): SessionHead {
  return parseStored(`Session ${id}`, wholeHeadSchema, text);
}

export function parseListed(row: HeadRow): Listed {
  return { ...parseHead(row), status: row.status, round: row.round, eventCount: row.event_count };
}
