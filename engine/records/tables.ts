/** Sessions and their rounds as rows for a spreadsheet. The two tables join on `session`. */
import type { BartlebyStory } from '../bartleby/story';
import { KINDS } from '../chess/pieces';
import { muster, wealth } from '../citizens/army';
import type { Round } from '../citizens/story';
import { replay } from '../games';
import type { Session } from '../session';
import { summarise } from '../summary';
import type { CsvRow } from './csv';
import { isoTime } from './time';

// prettier-ignore
export const SESSION_COLUMNS = [
  'session', 'started_utc', 'updated_utc', 'seconds', 'game', 'scenario', 'group',
  'white', 'white_level', 'black', 'black_level', 'status', 'end', 'rounds', 'events', 'moves',
  'heads', 'tails', 'dice', 'refusals', 'starred', 'notes', 'seed', 'branched_from',
] as const;

// prettier-ignore
export const ROUND_COLUMNS = [
  'session', 'game', 'scenario', 'group', 'round', 'end', 'winner', 'plies', 'dice_rolls', 'coin',
  'queens_lost_to_coin', 'wealth', 'wealth_granted', 'wealth_captured', 'wealth_surviving',
  ...KINDS.map((kind) => `${kind}s`), 'start_fen',
] as const;

const BARTLEBY_WINNERS = { playing: null, draw: null, 'white-won': 'white', 'black-won': 'black' };
const PLACEMENTS = 2;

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
  const shared = {
    session: session.id,
    game: setup.game,
    scenario: setup.game === 'citizens' ? setup.scenario.name : null,
    group: session.group,
  };
  const rounds =
    story.game === 'citizens' ? story.rounds.map(roundRow) : [bartlebyRow(story, moves)];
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
    moves,
    ...summary.coins,
    dice: summary.faces.reduce((sum, count) => sum + count),
    refusals:
      story.game === 'bartleby'
        ? story.tallies.white.refusals + story.tallies.black.refusals
        : null,
    starred: Number(session.starred),
    notes: session.notes,
    seed: session.seed,
    branched_from: session.branchedFrom?.id,
  };
  return { session: row, rounds: rounds.map((round) => ({ ...shared, ...round })) };
}

function roundRow({ ledger, ...round }: Round): CsvRow {
  return {
    round: round.number,
    end: round.end,
    winner: round.winner,
    plies: round.plies,
    dice_rolls: round.rolls,
    coin: ledger.coin,
    queens_lost_to_coin: ledger.lostToCoin.queen,
    wealth: wealth(ledger.army),
    wealth_granted: wealth(muster(...ledger.grants.map(({ pieces }) => pieces))),
    wealth_captured: wealth(round.captures),
    wealth_surviving: wealth(round.survivors),
    ...Object.fromEntries(KINDS.map((kind) => [`${kind}s`, ledger.army[kind]])),
    start_fen: round.start,
  };
}

function bartlebyRow({ end, status }: BartlebyStory, moves: number): CsvRow {
  return {
    round: 1,
    end,
    winner: BARTLEBY_WINNERS[status],
    plies: Math.max(0, moves - PLACEMENTS),
  };
}
