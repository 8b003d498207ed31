import { attacks } from './attacks';
import { colourOf, EMPTY } from './codes';
import { parseFen } from './fen';
import { SIDES, type Side } from './pieces';
import { fileOf, onBoard, rankOf, squareName, SQUARES } from './squares';

export interface Threat {
  square: string;
  /** In king steps from the king: 0 is check, and 1 a way out that is barred. */
  distance: number;
  /** The squares of the pieces that attack it. */
  by: string[];
}

const ALL = Array.from({ length: SQUARES }, (_, square) => square).filter(onBoard);

/** Where a side's king stands, and every square on which he would be attacked. */
export function threatsTo(side: Side, fen: string): { king: string; threats: Threat[] } {
  const board = parseFen(fen);
  const colour = SIDES.indexOf(side);
  const king = board.king(colour);
  // He cannot shelter behind himself.
  const squares = board.squares.with(king, EMPTY);
  const enemies = ALL.filter(
    (each) => squares[each] !== EMPTY && colourOf(squares[each]) !== colour,
  );
  const threats = ALL.map((square) => ({
    square: squareName(square),
    distance: Math.max(
      Math.abs(fileOf(square) - fileOf(king)),
      Math.abs(rankOf(square) - rankOf(king)),
    ),
    by: enemies.filter((from) => attacks(squares, from, square)).map(squareName),
  }));
  return { king: squareName(king), threats: threats.filter(({ by }) => by.length > 0) };
}
