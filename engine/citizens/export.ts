/** A life as PGN and as rows for a spreadsheet. */
import { KINDS } from '../chess/pieces';
import type { CsvRow } from '../formats/csv';
import { movetext, pgnResult, said, type PgnPart } from '../formats/pgn-moves';
import { muster, wealth, type Army } from '../chess/army';
import { amountOf, dealings, piecesOf, type Entry, type Ledger } from './rules/entries';
import type { CitizensFrame, CitizensStory, Round } from './story';

const SIDE_OF = { xin: 'white', entropy: 'black' } as const;

export function pgnRounds(story: CitizensStory, frames: CitizensFrame[]): PgnPart[] {
  const byRound = Map.groupBy(frames, (frame) => frame.round);
  return story.rounds.map(({ number, start, end, winner, ledger, entered }) => ({
    round: number,
    fen: start,
    result: pgnResult(end !== null, winner && SIDE_OF[winner]),
    tags: { Scenario: story.scenario.name, Ending: end ?? undefined, RealBoard: entered && 1 },
    movetext: [...said(ledgerInWords(ledger)), ...movetext(byRound.get(number) ?? [], remarks)],
  }));
}

/** For example "1 queen, 2 pawns", and empty for no pieces. */
function armyInWords(army: Army): string {
  return KINDS.filter((kind) => army[kind])
    .map((kind) => `${army[kind]} ${kind}${army[kind] === 1 ? '' : 's'}`)
    .join(', ');
}

function entryInWords(entry: Entry, ledger: Ledger): [label: string, what: string][] {
  const { type, label, amount } = entry;
  const pieces = armyInWords(entry.pieces);
  const words: Record<Entry['type'], [string, string][]> = {
    captured: [['Captured', pieces]],
    kept: [['Kept', pieces]],
    lostToCoin: [
      ['Coin', ledger.coin ?? ''],
      ['Lost to the coin', pieces],
    ],
    granted: [[label, pieces || 'nothing']],
    due: [[label, `${amount} due`]],
    arrears: [['Owed from before', `${amount}, with ${amountOf(ledger, 'interest')} interest`]],
    interest: [],
    paid: [['Paid', `${amount}`]],
    handedOver: [],
    change: [],
    owed: [['Debt', `${amount}`]],
    writtenOff: [['Written off', `${amount}`]],
    toppedUp: [[label, pieces]],
    covered: [[label, `${amount} saved from the coin`]],
  };
  return words[type];
}

function ledgerInWords(ledger: Ledger): string[] {
  const lines = ledger.entries.flatMap((entry) => entryInWords(entry, ledger));
  if (ledger.choice) lines.push(['Choice', ledger.choice.offer ?? 'none']);
  lines.push(['In reserve', armyInWords(ledger.reserve)]);
  return lines.filter(([, what]) => what).map(([label, what]) => `${label}: ${what}.`);
}

/** What the coin did, and the ending, are told with their rounds. */
function remarks({ event }: CitizensFrame): string[] {
  if (event?.type === 'dice')
    return [`Dice${event.entered ? ' (entered)' : ''}: ${event.values.join(' ')}.`];
  if (event?.type === 'coin' && event.entered) return [`Coin (entered): ${event.face}.`];
  if (event?.type !== 'round') return [];
  const [captured, kept] = [event.captured, event.survivors].map(
    (counts) => armyInWords(muster(counts)) || 'nothing',
  );
  return [
    'Played at a real board, with no record of the moves.',
    `Xin captured: ${captured}. Xin had left: ${kept}.`,
  ];
}

export function roundRow({ ledger, ...round }: Round): CsvRow {
  const { paid, debt, topUp } = dealings(ledger);
  return {
    round: round.number,
    end: round.end,
    winner: round.winner,
    plies: round.entered ? null : round.plies,
    dice_rolls: round.entered ? null : round.rolls,
    coin: ledger.coin,
    queens_lost_to_coin: piecesOf(ledger, 'lostToCoin').queen,
    wealth: wealth(ledger.army),
    wealth_granted: amountOf(ledger, 'granted'),
    wealth_captured: wealth(round.captures),
    wealth_surviving: wealth(round.survivors),
    ...Object.fromEntries(KINDS.map((kind) => [`${kind}s`, ledger.army[kind]])),
    start_fen: round.start,
    paid,
    debt,
    top_up: topUp,
    choice: ledger.choice && (ledger.choice.offer ?? 'none'),
    real_board: Number(round.entered ?? 0),
    coin_entered: Number(round.coinEntered ?? 0),
    dice_rolls_entered: round.rollsEntered ?? 0,
  };
}
