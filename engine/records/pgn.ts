import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import type { BartlebyStory } from '../bartleby/story';
import type { Side } from '../chess/pieces';
import type { CitizensStory, Round } from '../citizens/story';
import { replay, type AnyFrame } from '../games';
import type { Session } from '../session';
import { eventInWords, ledgerInWords, refusalsInWords } from './pgn-comments';
import { comment, formatGame, type PgnGame } from './pgn-text';
import { isoTime } from './time';

const NULL_MOVE = '--';
const UNFINISHED = '*';
const DRAWN = '1/2-1/2';
const BARTLEBY_RESULTS = {
  playing: UNFINISHED,
  'white-won': '1-0',
  'black-won': '0-1',
  draw: DRAWN,
};

/** One PGN game of a session, from the position `fen`. */
interface Part extends PgnGame {
  round: string | number;
  fen: string;
}

/** A game for each round. Throws a `RecordError` if the session does not replay. */
export function makePgn(session: Session): string {
  const frames: AnyFrame[] = [];
  const story = replay(session.setup, session.events, (frame) => frames.push(frame)).story();
  const parts = story.game === 'citizens' ? rounds(story, frames) : bartlebyParts(story, frames);
  if (session.notes.trim()) parts[0].movetext.unshift(comment(`Notes: ${session.notes}`));
  return parts.map((part) => formatGame({ ...part, tags: tagsOf(session, part) })).join('');
}

function tagsOf(session: Session, part: Part): PgnGame['tags'] {
  const citizens = session.setup.game === 'citizens';
  const roles = citizens ? { white: 'Xin', black: 'Entropy' } : { white: '?', black: '?' };
  const player = (side: Side): string => {
    const { name, level } = session.players[side];
    return name || (level ? `Computer (${level})` : roles[side]);
  };
  return {
    Event: citizens ? "Citizen's Chess" : 'Bartleby Chess',
    Site: '?',
    Date: isoTime(session.startedAt).slice(0, 10).replaceAll('-', '.'),
    Round: part.round,
    White: player('white'),
    Black: player('black'),
    Result: part.result,
    SetUp: 1,
    FEN: part.fen,
    Session: session.id,
    Group: session.group,
    ...part.tags,
  };
}

function rounds(story: CitizensStory, frames: AnyFrame[]): Part[] {
  const byRound = Map.groupBy(frames, (frame) => frame.round);
  return story.rounds.map((round) => ({
    round: round.number,
    fen: round.start,
    result: resultOf(round),
    tags: { Scenario: story.scenario.name, Ending: round.end ?? undefined },
    movetext: [...said(ledgerInWords(round.ledger)), ...movetext(byRound.get(round.number) ?? [])],
  }));
}

function resultOf({ end, winner }: Round): string {
  if (winner) return winner === 'xin' ? '1-0' : '0-1';
  return end ? DRAWN : UNFINISHED;
}

/** No PGN move takes a piece without moving one, so after a strike the game goes on in a new part. */
function bartlebyParts(story: BartlebyStory, frames: AnyFrame[]): Part[] {
  const starts = frames.flatMap((frame, index) => (index === 0 || isStrike(frame) ? index : []));
  return starts.map((start, index) => {
    const last = index === starts.length - 1;
    return {
      round: starts.length > 1 ? `1.${index + 1}` : 1,
      fen: frames[start].fen,
      result: last ? BARTLEBY_RESULTS[story.status] : UNFINISHED,
      tags: {
        Chance: story.options.chance,
        StrikeInPlace: Number(story.options.strikeInPlace),
        Ending: (last && story.end) || undefined,
      },
      movetext: movetext(frames.slice(start, starts[index + 1])),
    };
  });
}

function isStrike({ event }: AnyFrame): boolean {
  return event?.type === 'move' && event.move.includes('*');
}

function said(sentences: string[]): string[] {
  return sentences.length > 0 ? [comment(sentences.join(' '))] : [];
}

/** The first frame is the position played from. */
function movetext(frames: AnyFrame[]): string[] {
  const tokens: string[] = [];
  frames.forEach((frame, index) => {
    const { event, fen } = frame;
    if (!event) return;
    const before = frames[index - 1];
    // Placing a Bartleby takes no turn, and leaves the position as it was.
    if (event.type === 'move' && before && before.fen !== fen) {
      const number = before.fen.split(' ')[5];
      const interrupted = tokens.at(-1)?.endsWith('}') ?? true;
      if (before.turn === 'white') tokens.push(`${number}.`);
      else if (interrupted) tokens.push(`${number}...`);
      tokens.push(notation(before.fen, event.move));
    }
    tokens.push(
      ...said([...eventInWords(event), ...('refusing' in frame ? refusalsInWords(frame) : [])]),
    );
  });
  return tokens;
}

/** By chessops, since chess.js is too slow for every move of an archive. */
function notation(fen: string, name: string): string {
  const move = parseUci(name);
  return move ? makeSan(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), move) : NULL_MOVE;
}
