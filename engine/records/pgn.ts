import type { Side } from '../chess/pieces';
import { comment, formatGame, type PgnGame } from '../formats/pgn-text';
import { isoTime } from '../formats/time';
import { moduleOf } from '../games/games';
import type { Session } from '../games/session';
import { writtenParts, type WrittenPart } from './pgn-study';

/** A game for each round. Throws a `RecordError` if the session does not replay. */
export function makePgn(session: Session): string {
  const parts = writtenParts(session);
  if (session.notes.trim()) parts[0].movetext.unshift(comment(`Notes: ${session.notes}`));
  return parts.map((part) => formatGame({ ...part, tags: tagsOf(session, part) })).join('');
}

function tagsOf(session: Session, part: WrittenPart): PgnGame['tags'] {
  const { title, roles } = moduleOf(session.setup);
  const player = (side: Side): string => {
    const { name, level } = session.players[side];
    return name || (level ? `Computer (${level})` : roles[side]);
  };
  return {
    Event: title,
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
