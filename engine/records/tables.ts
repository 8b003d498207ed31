/** Sessions and their rounds as rows for a spreadsheet. The two tables join on `session`. */
import { KINDS } from '../chess/pieces';
import { isEnteredThrow } from '../core/events';
import type { CsvRow } from '../formats/csv';
import { isoTime } from '../formats/time';
import { moduleOf, replay } from '../games/games';
import type { Session } from '../games/session';
import { summarise } from '../games/summary';

// prettier-ignore
export const SESSION_COLUMNS = [
  'session', 'started_utc', 'updated_utc', 'seconds', 'game', 'scenario', 'group',
  'white', 'white_level', 'black', 'black_level', 'status', 'end', 'rounds', 'events', 'moves',
  'heads', 'tails', 'dice', 'refusals', 'starred', 'notes', 'seed', 'branched_from',
  'replaces', 'take_backs', 'bartleby_step', 'bartleby_roll',
  'rounds_at_real_board', 'throws_entered',
] as const;

// prettier-ignore
export const ROUND_COLUMNS = [
  'session', 'game', 'scenario', 'group', 'round', 'end', 'winner', 'plies', 'dice_rolls', 'coin',
  'queens_lost_to_coin', 'wealth', 'wealth_granted', 'wealth_captured', 'wealth_surviving',
  ...KINDS.map((kind) => `${kind}s`), 'start_fen', 'paid', 'debt', 'top_up', 'choice',
  'real_board', 'coin_entered', 'dice_rolls_entered',
] as const;

/** The form that spreadsheets read as a date and time. */
function cellTime(time: number): string {
  return isoTime(time).slice(0, 19).replace('T', ' ');
}

/** Throws a `RecordError` if the session does not replay. */
export function sessionRows(session: Session): { session: CsvRow; rounds: CsvRow[] } {
  const { setup, events, players } = session;
  const story = replay(setup, events).story();
  const summary = summarise(story, events);
  const moves = events.filter(({ type }) => type === 'move').length;
  const roundsEntered = events.filter(({ type }) => type === 'round').length;
  const game = moduleOf(setup);
  const shared = {
    session: session.id,
    game: setup.game,
    scenario: game.scenarioName(setup),
    group: session.group,
  };
  const { session: own, rounds } = game.rows(story, moves);
  const row: Record<(typeof SESSION_COLUMNS)[number], CsvRow[string]> = {
    ...shared,
    started_utc: cellTime(session.startedAt),
    updated_utc: cellTime(session.updatedAt),
    seconds: Math.round(session.seconds),
    white: players.white.name,
    white_level: players.white.level,
    black: players.black.name,
    black_level: players.black.level,
    status: story.status,
    end: story.status === 'playing' ? null : rounds.at(-1)?.end,
    rounds: summary.round,
    events: events.length,
    moves: roundsEntered > 0 ? null : moves,
    ...summary.coins,
    dice: summary.faces.reduce((sum, count) => sum + count),
    refusals: own.refusals,
    starred: Number(session.starred),
    notes: session.notes,
    seed: session.seed,
    branched_from: session.branchedFrom?.id,
    // A session holds its own lines, so no row takes another's place.
    replaces: null,
    take_backs: session.tookBack?.count ?? 0,
    bartleby_step: own.bartleby_step,
    bartleby_roll: own.bartleby_roll,
    rounds_at_real_board: roundsEntered,
    throws_entered: events.filter(isEnteredThrow).length,
  };
  return { session: row, rounds: rounds.map((round) => ({ ...shared, ...round })) };
}
