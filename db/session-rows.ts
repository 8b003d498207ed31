import { SIDES } from '../engine/chess/pieces';
import type { Session, SessionHead } from '../engine/session';
import type { Summary } from '../engine/summary';

export const FACE_COLUMNS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

type Columns = Record<string, string | number>;

/** Without case or accents, so that "zoe" finds "Zoë". */
export function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

/** The columns of `sessions` that follow from a session's head. */
export function headColumns(head: SessionHead): Columns {
  const { setup, players } = head;
  const scenario = setup.game === 'citizens' ? setup.scenario.name : '';
  const names = SIDES.map((side) => players[side].name).join('\n');
  return {
    id: head.id,
    started_at: head.startedAt,
    updated_at: head.updatedAt,
    seconds: head.seconds,
    starred: Number(head.starred),
    group_name: head.group,
    game: setup.game,
    scenario,
    people: SIDES.filter((side) => !players[side].level).length,
    names: searchable(names),
    search: searchable([names, scenario || setup.game, head.group, head.notes].join('\n')),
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

/** Selects what `parseHead` and `parseListed` read. */
export const HEAD_COLUMNS = 'head, updated_at, seconds, status, round, event_count';

export interface HeadRow {
  head: string;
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

export function parseHead(row: HeadRow): SessionHead {
  return { ...JSON.parse(row.head), updatedAt: row.updated_at, seconds: row.seconds };
}

export function parseListed(row: HeadRow): Listed {
  return { ...parseHead(row), status: row.status, round: row.round, eventCount: row.event_count };
}
