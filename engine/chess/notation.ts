import { Chess } from 'chess.js';

/** A legal move in standard algebraic notation. It is slow: ask only for moves that are shown. */
export function san(fenBefore: string, uci: string): string {
  const move = { from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci.slice(4) || undefined };
  return new Chess(fenBefore).move(move).san;
}
