import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import type { Side } from '../chess/pieces';
import { turnPlayed, type Frame } from '../core/game';
import { comment, type PgnGame } from './pgn-text';

const NULL_MOVE = '--';

/** What PGN says of one frame. */
export interface PgnStep {
  frame: Frame;
  move: { before: Frame; text: string } | null;
  comments: string[];
}

/** One PGN game of a session, from the position `fen`. */
export interface PgnPart extends Omit<PgnGame, 'movetext'> {
  /** A string is a comment. */
  movetext: (string | PgnStep)[];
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
): PgnStep[] {
  return frames.map((frame, index) => {
    const before = frames[index - 1];
    const move = before && turnPlayed(before, frame);
    return {
      frame,
      move: move ? { before, text: notation(before.fen, move) } : null,
      comments: frame.event ? said(remarks(frame)) : [],
    };
  });
}

/** Numbers the moves. `after` gives any comments and variations to follow a step. */
export function tokensOf(steps: PgnPart['movetext'], after: (step: PgnStep) => string[]): string[] {
  const tokens: string[] = [];
  for (const step of steps) {
    if (typeof step === 'string') {
      tokens.push(step);
      continue;
    }
    if (step.move) {
      const { before, text } = step.move;
      const number = before.fen.split(' ')[5];
      const interrupted = /[})]$/.test(tokens.at(-1) ?? ')');
      if (before.turn === 'white') tokens.push(`${number}.`);
      else if (interrupted) tokens.push(`${number}...`);
      tokens.push(text);
    }
    tokens.push(...step.comments, ...after(step));
  }
  return tokens;
}

/** By chessops, since chess.js is too slow for every move of an archive. */
function notation(fen: string, name: string): string {
  const move = parseUci(name);
  return move ? makeSan(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), move) : NULL_MOVE;
}
