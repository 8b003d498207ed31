import { makeAction } from '../chess/action';
import type { Board } from '../chess/board';
import { castlingRook } from '../chess/castling';
import { BISHOP, colourOf, EMPTY, KING, KNIGHT, PAWN, ROOK, typeOf } from '../chess/codes';
import { CASTLE, fromOf, makeUci, toOf, type Move } from '../chess/move';
import { forward, KING_STEPS, KNIGHT_STEPS, onBoard, squareName } from '../chess/squares';

/** An `Action` in the board's own numbers. */
export type Deed =
  | { kind: 'move'; move: Move }
  | { kind: 'step'; to: number }
  | { kind: 'strike'; from: number; to: number }
  | { kind: 'pass' };

/** The action's `move` string in a session file. */
export function actionName(action: Deed): string {
  switch (action.kind) {
    case 'move':
      return makeUci(action.move);
    case 'step':
      return makeAction({ kind: 'step', to: squareName(action.to) });
    case 'strike':
      return makeAction({
        kind: 'strike',
        from: squareName(action.from),
        to: squareName(action.to),
      });
    case 'pass':
      return makeAction(action);
  }
}

/** The squares of the pieces that must be willing. */
export function movers(move: Move): number[] {
  const from = fromOf(move);
  return move & CASTLE ? [from, castlingRook(from, toOf(move))] : [from];
}

export function bartlebySteps(from: number, other: number): Deed[] {
  return Array.from(KING_STEPS, (step) => from + step)
    .filter((to) => onBoard(to) && to !== other)
    .map((to) => ({ kind: 'step', to }));
}

function attackSteps(piece: number): number[] {
  const ahead = forward(colourOf(piece));
  const type = typeOf(piece);
  if (type === PAWN) return [ahead - 1, ahead + 1];
  if (type === KNIGHT) return [...KNIGHT_STEPS];
  return [...KING_STEPS.subarray(type === BISHOP ? 4 : 0, type === ROOK ? 4 : 8)];
}

/** The strikes by the mover's piece on `from` that leave its own king out of check. */
export function strikes(board: Board, from: number): Deed[] {
  const { squares, turn } = board;
  const slides = ![PAWN, KNIGHT, KING].includes(typeOf(squares[from]));
  const found: Deed[] = [];
  for (const step of attackSteps(squares[from])) {
    let to = from + step;
    while (slides && onBoard(to) && squares[to] === EMPTY) to += step;
    if (!onBoard(to) || squares[to] === EMPTY || colourOf(squares[to]) === turn) continue;
    board.makeStrike(to);
    if (!board.isAttacked(board.king(turn), turn ^ 1)) found.push({ kind: 'strike', from, to });
    board.unmakeStrike(to);
  }
  return found;
}
