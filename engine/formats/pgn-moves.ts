import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import type { Side } from '../chess/pieces';
import { turnPlayed, type Frame } from '../core/game';
import { comment, type PgnGame } from './pgn-text';

const NULL_MOVE = '--';

/** One PGN game of a session, from the position `fen`. */
export interface PgnPart extends PgnGame {
  round: string | number;
  fen: string;
}

export function pgnResult(over: boolean, winner: Side | null): string {
  if (winner) return winner === 'white' ? '1-0' : '0-1';
  return over ? '1/2-1/2' : '*';
}

export function said(sentences: string[]): string[] {
  return sentences.length > 0 ? [comment(sentences.join(' '))] : [];
}

/** The first frame is the position played from. `remarks` says what PGN has no notation for. */
export function movetext<Moment extends Frame>(
  frames: Moment[],
  remarks: (frame: Moment) => string[],
): string[] {
  const tokens: string[] = [];
  frames.forEach((frame, index) => {
    if (!frame.event) return;
    const before = frames[index - 1];
    const move = before && turnPlayed(before, frame);
    if (move) {
      const number = before.fen.split(' ')[5];
      const interrupted = tokens.at(-1)?.endsWith('}') ?? true;
      if (before.turn === 'white') tokens.push(`${number}.`);
      else if (interrupted) tokens.push(`${number}...`);
      tokens.push(notation(before.fen, move));
    }
    tokens.push(...said(remarks(frame)));
  });
  return tokens;
}

/** By chessops, since chess.js is too slow for every move of an archive. */
function notation(fen: string, name: string): string {
  const move = parseUci(name);
  return move ? makeSan(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), move) : NULL_MOVE;
}
