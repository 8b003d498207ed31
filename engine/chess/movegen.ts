/**
 * Legal moves, straight from the checks and pins. Each function writes into `moves` from an index
 * and returns the index after its last move, so a search can stack every ply in one buffer.
 */
import { ATTACKERS, isClear, SAME_SQUARE, sliderBehind, DIRECTIONS } from './attacks';
import { DOUBLE_CHECK, MAX_PIECES, type Board } from './board';
import { castlingRook } from './castling';
import { BISHOP, colourOf, EMPTY, KNIGHT, PAWN, QUEEN, ROOK, typeOf, WHITE } from './codes';
import { CASTLE, DOUBLE_STEP, EN_PASSANT, moveOf, toOf } from './move';
import { lowestBit, kingZone, stepsOnto } from './king-zone';
import { bitOf, halfOf, inRange } from './bitboards';
import { forward, KING_STEPS, KNIGHT_STEPS, NO_SQUARE, onBoard, rankOf } from './squares';

/** Room for any position's moves: no piece has more than a queen's 27. */
export const MAX_MOVES = MAX_PIECES * 27;

// The bits of the `KING_STEPS` that he crosses in castling.
const EAST = 1 << 0;
const WEST = 1 << 1;

const scratch = new Int32Array(MAX_MOVES);

export function generateMoves(board: Board, moves: Int32Array, start: number): number {
  return generate(board, moves, start, true, MAX_MOVES);
}

/** Only the legal captures and promotions, even in check. */
export function generateCaptures(board: Board, moves: Int32Array, start: number): number {
  return generate(board, moves, start, false, MAX_MOVES);
}

/** How many legal moves there are, though it may stop counting once there are `enough`. */
export function countMoves(board: Board, enough: number): number {
  return generate(board, scratch, 0, true, board.inCheck() ? MAX_MOVES : enough);
}

/** Whether there is any legal move. Nearly always the first piece asked has one. */
export function canMove(board: Board): boolean {
  const { squares, pieces, turn } = board;
  const king = board.king(turn);
  const first = turn * MAX_PIECES;
  const last = board.inCheck() ? first : first + board.sizes[turn];
  for (let slot = first + 1; slot < last; slot++) {
    const from = pieces[slot];
    if (hasRoom(squares, from) && sliderBehind(squares, king, from, turn ^ 1) === NO_SQUARE)
      return true;
  }
  return kingZone.of(board, turn).escapes !== 0 || countMoves(board, 1) > 0;
}

/** Whether the pawn or officer on `from` has an empty square to go to. */
function hasRoom(squares: Uint8Array, from: number): boolean {
  const type = typeOf(squares[from]);
  if (type === PAWN) return squares[from + forward(colourOf(squares[from]))] === EMPTY;
  for (let i = type === BISHOP ? 4 : 0; i < (type === ROOK ? 4 : 8); i++) {
    const to = from + (type === KNIGHT ? KNIGHT_STEPS[i] : KING_STEPS[i]);
    if (onBoard(to) && squares[to] === EMPTY) return true;
  }
  return false;
}

function generate(
  board: Board,
  moves: Int32Array,
  end: number,
  quiet: boolean,
  enough: number,
): number {
  const { squares, pieces, turn, checker } = board;
  const king = board.king(turn);
  // What could be taken, which is never the king.
  const enemyKing = board.king(turn ^ 1);
  const near = board.occupied[2 * (turn ^ 1)] ^ (bitOf(enemyKing) & (halfOf(enemyKing) - 1));
  const far = board.occupied[2 * (turn ^ 1) + 1] ^ (bitOf(enemyKing) & (0 - halfOf(enemyKing)));
  if (!quiet && (near | far) === 0 && !mayPromote(board)) return end;
  if (quiet) end = addKingMoves(board, kingZone.of(board, turn).escapes, moves, end);
  else if (inRange(squares[king], king, near, far))
    end = addSteps(king, kingZone.of(board, turn).escapes & stepsOnto(king, near, far), moves, end);
  if (checker === DOUBLE_CHECK) return end;

  const first = turn * MAX_PIECES;
  const last = first + board.sizes[turn];
  const step = forward(turn);
  const home = turn === WHITE ? 1 : 6;
  const start = end;
  const pinnable = !quiet || isAimedAt(board, king, turn ^ 1);
  // Written out in one loop: V8 does not inline a function for each kind of piece.
  for (let slot = first + 1; slot < last && end - start < enough; slot++) {
    const from = pieces[slot];
    const mover = squares[from];
    const type = typeOf(mover);
    const promotes = type === PAWN && rankOf(from) === 7 - home;
    if (!quiet && !promotes && !inRange(mover, from, near, far)) continue;
    const own = end;
    if (type === PAWN) {
      const ahead = from + step;
      if ((quiet || promotes) && squares[ahead] === EMPTY) {
        moves[end++] = moveOf(from, ahead);
        if (rankOf(from) === home && squares[ahead + step] === EMPTY)
          moves[end++] = moveOf(from, ahead + step) | DOUBLE_STEP;
      }
      // The squares off either edge are in the array, and empty.
      const west = ahead > 0 ? squares[ahead - 1] : EMPTY;
      if (west !== EMPTY && colourOf(west) !== turn) moves[end++] = moveOf(from, ahead - 1);
      const east = squares[ahead + 1];
      if (east !== EMPTY && colourOf(east) !== turn) moves[end++] = moveOf(from, ahead + 1);
      if (promotes) end = promote(moves, own, end);
    } else if (type === KNIGHT) {
      for (let i = 0; i < 8; i++) {
        const to = from + KNIGHT_STEPS[i];
        if (!onBoard(to)) continue;
        const piece = squares[to];
        if (piece === EMPTY ? quiet : colourOf(piece) !== turn) moves[end++] = moveOf(from, to);
      }
    } else {
      const directions = type === ROOK ? 4 : 8;
      for (let i = type === BISHOP ? 4 : 0; i < directions; i++) {
        const along = KING_STEPS[i];
        for (let to = from + along; onBoard(to); to += along) {
          const piece = squares[to];
          if (piece !== EMPTY) {
            if (colourOf(piece) !== turn) moves[end++] = moveOf(from, to);
            break;
          }
          if (quiet) moves[end++] = moveOf(from, to);
        }
      }
    }
    if (end > own && pinnable && sliderBehind(squares, king, from, turn ^ 1) !== NO_SQUARE)
      end = keepOnLine(king, from, moves, own, end);
  }
  if (checker !== NO_SQUARE) end = keepAnswers(king, checker, moves, start, end);
  return board.enPassant === NO_SQUARE ? end : addEnPassant(board, moves, end);
}

/** Whether the mover has anything on the rank before the last. */
function mayPromote({ occupied, turn }: Board): boolean {
  return (turn === WHITE ? occupied[1] & 0xff0000 : occupied[2] & 0xff00) !== 0;
}

/** Whether a piece of colour `by` would attack `square` on an empty board. */
function isAimedAt({ squares, pieces, sizes }: Board, square: number, by: number): boolean {
  const first = by * MAX_PIECES;
  for (let slot = first + 1; slot < first + sizes[by]; slot++) {
    const from = pieces[slot];
    if (ATTACKERS[SAME_SQUARE + square - from] & (1 << squares[from])) return true;
  }
  return false;
}

function addKingMoves(board: Board, escapes: number, moves: Int32Array, end: number): number {
  const { turn } = board;
  const king = board.king(turn);
  end = addSteps(king, escapes, moves, end);
  const rights = board.inCheck() ? 0 : board.castling >> (2 * turn);
  if (rights & 1 && escapes & EAST && canCastle(board, king, king + 2))
    moves[end++] = moveOf(king, king + 2) | CASTLE;
  if (rights & 2 && escapes & WEST && canCastle(board, king, king - 2))
    moves[end++] = moveOf(king, king - 2) | CASTLE;
  return end;
}

/** Whether there is room, and the king would arrive safe. */
function canCastle(board: Board, king: number, to: number): boolean {
  return (
    isClear(board.squares, king, castlingRook(king, to)) && !board.isAttacked(to, board.turn ^ 1)
  );
}

function addSteps(king: number, steps: number, moves: Int32Array, end: number): number {
  for (; steps !== 0; steps &= steps - 1)
    moves[end++] = moveOf(king, king + KING_STEPS[lowestBit(steps)]);
  return end;
}

function addEnPassant(board: Board, moves: Int32Array, end: number): number {
  const { turn, enPassant } = board;
  const victim = enPassant - forward(turn);
  for (let from = victim - 1; from <= victim + 1; from += 2) {
    if (board.canTakeEnPassant(from, enPassant))
      moves[end++] = moveOf(from, enPassant) | EN_PASSANT;
  }
  return end;
}

/** Turns each pawn move from `start` into its four promotions. */
function promote(moves: Int32Array, start: number, end: number): number {
  const count = end - start;
  for (let i = start; i < start + count; i++) {
    for (let type = ROOK; type >= KNIGHT; type--) moves[end++] = moves[i] | moveOf(0, 0, type);
    moves[i] |= moveOf(0, 0, QUEEN);
  }
  return end;
}

/** Keeps those of a pinned piece's moves that stay on its line from the king. */
function keepOnLine(
  king: number,
  from: number,
  moves: Int32Array,
  start: number,
  end: number,
): number {
  const line = DIRECTIONS[SAME_SQUARE + from - king];
  let kept = start;
  for (let i = start; i < end; i++) {
    if (DIRECTIONS[SAME_SQUARE + toOf(moves[i]) - king] === line) moves[kept++] = moves[i];
  }
  return kept;
}

/** Keeps the moves that take the checker or come between it and the king. */
function keepAnswers(
  king: number,
  checker: number,
  moves: Int32Array,
  start: number,
  end: number,
): number {
  const line = DIRECTIONS[SAME_SQUARE + checker - king];
  let kept = start;
  for (let i = start; i < end; i++) {
    const to = toOf(moves[i]);
    const between =
      DIRECTIONS[SAME_SQUARE + to - king] === line &&
      DIRECTIONS[SAME_SQUARE + checker - to] === line;
    if (between || to === checker) moves[kept++] = moves[i];
  }
  return kept;
}
