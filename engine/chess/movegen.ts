/**
 * Legal moves, straight from the checks and pins. Each function writes into `moves` from an index
 * and returns the index after its last move, so a search can stack every ply in one buffer.
 */
import { SAME_SQUARE, STEPS } from './attacks';
import { MAX_PIECES, type Board } from './board';
import { BISHOP, colourOf, EMPTY, KNIGHT, PAWN, QUEEN, ROOK, typeOf, WHITE } from './codes';
import { CASTLE, DOUBLE_STEP, EN_PASSANT, moveOf, toOf } from './move';
import { forward, KING_STEPS, KNIGHT_STEPS, NO_SQUARE, onBoard, rankOf } from './squares';
import { KING_TARGETS, openSteps, Threats } from './threats';

/** Room for any position's moves: no piece has more than a queen's 27. */
export const MAX_MOVES = MAX_PIECES * 27;

// Bits of `KING_TARGETS`: the square crossed in castling, and the one reached.
const EAST = 1 << 0;
const WEST = 1 << 1;
const SHORT = 1 << 8;
const LONG = 1 << 9;

const threats = new Threats();

export function generateMoves(board: Board, moves: Int32Array, start: number): number {
  return generate(board, moves, start, true);
}

/** Only the legal captures and promotions, even in check. */
export function generateCaptures(board: Board, moves: Int32Array, start: number): number {
  return generate(board, moves, start, false);
}

function generate(board: Board, moves: Int32Array, end: number, quiet: boolean): number {
  const { squares, pieces, turn } = board;
  const king = board.king(turn);
  threats.scan(board, turn, openSteps(board, turn, quiet) | (quiet ? openCastling(board) : 0));
  end = addKingMoves(king, moves, end);
  const { checks, pinned } = threats;
  if (checks > 1) return end;

  const first = turn * MAX_PIECES;
  const last = first + board.sizes[turn];
  const step = forward(turn);
  const home = turn === WHITE ? 1 : 6;
  const start = end;
  // Written out in one loop: V8 does not inline a function for each kind of piece.
  for (let slot = first + 1; slot < last; slot++) {
    const from = pieces[slot];
    const type = typeOf(squares[from]);
    const own = end;
    if (type === PAWN) {
      const ahead = from + step;
      const promotes = rankOf(from) === 7 - home;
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
    if (pinned & (1 << slot)) end = keepOnLine(king, from, moves, own, end);
  }
  if (checks > 0) end = keepAnswers(king, threats.checker, moves, start, end);
  return board.enPassant === NO_SQUARE ? end : addEnPassant(board, moves, end);
}

/** The castlings for which the mover has the right and the room. */
function openCastling({ squares, turn, castling }: Board): number {
  const rights = castling >> (2 * turn);
  const king = turn === WHITE ? 0x04 : 0x74;
  let open = 0;
  if (rights & 1 && (squares[king + 1] | squares[king + 2]) === EMPTY) open |= SHORT;
  if (rights & 2 && (squares[king - 1] | squares[king - 2] | squares[king - 3]) === EMPTY)
    open |= LONG;
  return open;
}

function addKingMoves(king: number, moves: Int32Array, end: number): number {
  const { safe, checks } = threats;
  for (let left = safe & ~(SHORT | LONG); left !== 0; left &= left - 1) {
    moves[end++] = moveOf(king, king + KING_TARGETS[31 - Math.clz32(left & -left)]);
  }
  if (checks > 0) return end;
  if (safe & SHORT && safe & EAST) moves[end++] = moveOf(king, king + 2) | CASTLE;
  if (safe & LONG && safe & WEST) moves[end++] = moveOf(king, king - 2) | CASTLE;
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
  const line = STEPS[SAME_SQUARE + from - king];
  let kept = start;
  for (let i = start; i < end; i++) {
    if (STEPS[SAME_SQUARE + toOf(moves[i]) - king] === line) moves[kept++] = moves[i];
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
  const line = STEPS[SAME_SQUARE + checker - king];
  let kept = start;
  for (let i = start; i < end; i++) {
    const to = toOf(moves[i]);
    const between =
      STEPS[SAME_SQUARE + to - king] === line && STEPS[SAME_SQUARE + checker - to] === line;
    if (between || to === checker) moves[kept++] = moves[i];
  }
  return kept;
}
