import type { Key } from '@lichess-org/chessground/types';
import type { Kind, Side } from '../../engine/chess/pieces';

export type Square = Key;

const FILES = 'abcdefgh';

/** All 64, in the order they are drawn from the top left. */
export function squaresInView(orientation: Side): Square[] {
  const squares = [8, 7, 6, 5, 4, 3, 2, 1].flatMap((rank) =>
    [...FILES].map((file) => `${file}${rank}` as Square),
  );
  return orientation === 'white' ? squares : squares.reverse();
}

/** The CSS `translate` that takes a square-sized box from the top left corner to a square. */
export function offset(square: string, orientation: Side): string {
  const [column, row] = [FILES.indexOf(square[0]), 8 - Number(square[1])];
  const turned = (index: number): number => (orientation === 'white' ? index : 7 - index);
  return `${turned(column) * 100}% ${turned(row) * 100}%`;
}

/** The two squares of a piece's move or strike; none for any other kind of move. */
export function squaresOf(move: string | null): Square[] {
  const squares = move?.match(/[a-h][1-8]/g) ?? [];
  return squares.length === 2 ? (squares as Square[]) : [];
}

export const PROMOTION_LETTERS = {
  queen: 'q',
  rook: 'r',
  bishop: 'b',
  knight: 'n',
} satisfies Partial<Record<Kind, string>>;

export function destinations(legal: readonly string[]): Map<Square, Square[]> {
  const targets = new Map<Square, Square[]>();
  for (const move of legal) {
    const [from, to] = squaresOf(move);
    if (from) targets.set(from, [...(targets.get(from) ?? []), to]);
  }
  return targets;
}
