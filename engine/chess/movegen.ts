/**
 * Legal moves, straight from the checks and pins. Each function writes into `moves` from an index
 * and returns the index after its last move, so a search can stack every ply in one buffer.
 */
import { canTakeEnPassant, isAttacked } from './attacks';
import { MAX_PIECES, type Board } from './board';
import { CASTLES } from './castling';
import { BISHOP, colourOf, EMPTY, KNIGHT, PAWN, QUEEN, ROOK, typeOf, WHITE } from './codes';
import { CASTLE, DOUBLE_STEP, EN_PASSANT, moveOf } from './move';
import { forward, KING_STEPS, KNIGHT_STEPS, NO_SQUARE, onBoard, rankOf } from './squares';
import { Threats } from './threats';

/** Room for any position's moves: no piece has more than a queen's 27. */
export const MAX_MOVES = MAX_PIECES * 27;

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
  threats.scan(squares, board.king(turn), turn);
  end = addKingMoves(board, moves, end, quiet);
  if (threats.checks > 1) return end;
  if (quiet && threats.checks === 0) end = addCastling(board, moves, end);
  if (board.enPassant !== NO_SQUARE) end = addEnPassant(board, moves, end);

  const first = turn * MAX_PIECES;
  const last = first + board.sizes[turn];
  for (let slot = first + 1; slot < last; slot++) {
    const from = pieces[slot];
    const type = typeOf(squares[from]);
    if (type === PAWN) end = addPawnMoves(board, from, moves, end, quiet);
    else if (type === KNIGHT) end = addKnightMoves(board, from, moves, end, quiet);
    else end = addSliderMoves(board, from, moves, end, quiet);
  }
  return end;
}

/** Whether a piece other than the king, by landing on `to`, leaves no check standing. */
function answersCheck(to: number): boolean {
  return threats.checks === 0 || threats.answers[to] === 1;
}

function keepsPin(pin: number, step: number): boolean {
  return pin === 0 || pin === step || pin === -step;
}

function addKingMoves(board: Board, moves: Int32Array, end: number, quiet: boolean): number {
  const { squares, turn } = board;
  const from = board.king(turn);
  const king = squares[from];
  // Lifted, so that he does not shelter the square behind him from a slider.
  squares[from] = EMPTY;
  for (let i = 0; i < 8; i++) {
    const to = from + KING_STEPS[i];
    if (!onBoard(to)) continue;
    const open = squares[to] === EMPTY ? quiet : colourOf(squares[to]) !== turn;
    if (open && !isAttacked(squares, to, turn ^ 1)) moves[end++] = moveOf(from, to);
  }
  squares[from] = king;
  return end;
}

function addCastling(board: Board, moves: Int32Array, end: number): number {
  const { squares, turn } = board;
  for (let i = 2 * turn; i < 2 * turn + 2; i++) {
    const { right, king, rook, step } = CASTLES[i];
    if (!(board.castling & right)) continue;
    let square = king + step;
    while (squares[square] === EMPTY) square += step;
    if (square !== rook) continue;
    const to = king + 2 * step;
    if (isAttacked(squares, king + step, turn ^ 1) || isAttacked(squares, to, turn ^ 1)) continue;
    moves[end++] = moveOf(king, to) | CASTLE;
  }
  return end;
}

function addEnPassant(board: Board, moves: Int32Array, end: number): number {
  const { squares, turn, enPassant } = board;
  const victim = enPassant - forward(turn);
  for (let from = victim - 1; from <= victim + 1; from += 2) {
    if (canTakeEnPassant(squares, from, enPassant, turn, board.king(turn))) {
      moves[end++] = moveOf(from, enPassant) | EN_PASSANT;
    }
  }
  return end;
}

function addPawnMoves(
  board: Board,
  from: number,
  moves: Int32Array,
  end: number,
  quiet: boolean,
): number {
  const { squares, turn } = board;
  const pin = threats.pins[from];
  const step = forward(turn);
  const ahead = from + step;
  const rank = turn === WHITE ? rankOf(from) : 7 - rankOf(from);
  const promotes = rank === 6;

  if ((quiet || promotes) && squares[ahead] === EMPTY && keepsPin(pin, step)) {
    if (answersCheck(ahead)) end = addPawnMove(from, ahead, promotes, moves, end);
    if (rank === 1 && squares[ahead + step] === EMPTY && answersCheck(ahead + step)) {
      moves[end++] = moveOf(from, ahead + step) | DOUBLE_STEP;
    }
  }
  for (let to = ahead - 1; to <= ahead + 1; to += 2) {
    if (!onBoard(to) || squares[to] === EMPTY || colourOf(squares[to]) === turn) continue;
    if (keepsPin(pin, to - from) && answersCheck(to))
      end = addPawnMove(from, to, promotes, moves, end);
  }
  return end;
}

function addPawnMove(
  from: number,
  to: number,
  promotes: boolean,
  moves: Int32Array,
  end: number,
): number {
  if (promotes)
    for (let type = QUEEN; type >= KNIGHT; type--) moves[end++] = moveOf(from, to, type);
  else moves[end++] = moveOf(from, to);
  return end;
}

function addKnightMoves(
  board: Board,
  from: number,
  moves: Int32Array,
  end: number,
  quiet: boolean,
): number {
  if (threats.pins[from]) return end;
  const { squares, turn } = board;
  for (let i = 0; i < 8; i++) {
    const to = from + KNIGHT_STEPS[i];
    if (!onBoard(to)) continue;
    const open = squares[to] === EMPTY ? quiet : colourOf(squares[to]) !== turn;
    if (open && answersCheck(to)) moves[end++] = moveOf(from, to);
  }
  return end;
}

function addSliderMoves(
  board: Board,
  from: number,
  moves: Int32Array,
  end: number,
  quiet: boolean,
): number {
  const { squares, turn } = board;
  const pin = threats.pins[from];
  const type = typeOf(squares[from]);
  const last = type === ROOK ? 4 : 8;
  for (let i = type === BISHOP ? 4 : 0; i < last; i++) {
    const step = KING_STEPS[i];
    if (!keepsPin(pin, step)) continue;
    for (let to = from + step; onBoard(to); to += step) {
      const piece = squares[to];
      if (piece !== EMPTY) {
        if (colourOf(piece) !== turn && answersCheck(to)) moves[end++] = moveOf(from, to);
        break;
      }
      if (quiet && answersCheck(to)) moves[end++] = moveOf(from, to);
    }
  }
  return end;
}
