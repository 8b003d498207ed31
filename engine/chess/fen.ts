import { Board, MAX_PIECES } from './board';
import { CASTLES } from './castling';
import { BLACK, colourOf, EMPTY, KING, LETTERS, PAWN, pieceOf, ROOK, typeOf, WHITE } from './codes';
import { SIDES } from './pieces';
import { forward, NO_SQUARE, parseSquare, squareAt, squareName, SQUARES } from './squares';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** Each piece's letter, at the index of its code. */
const PIECE_LETTERS = `${LETTERS.toUpperCase()} ${LETTERS}`;

class FenError extends Error {
  override name = 'FenError';

  constructor(fault: string) {
    super(`Invalid FEN: ${fault}.`);
  }
}

/**
 * Throws a `FenError` unless the position can be played from. The two counters are optional.
 * Castling rights and en passant squares that the pieces do not bear out are dropped.
 */
export function parseFen(fen: string): Board {
  const fields = fen.trim().split(/\s+/);
  if (fields.length < 4 || fields.length > 6) throw new FenError('it must have four to six fields');
  const [placement, side, castling, enPassant, halfmoves = '0', fullmoves = '1'] = fields;
  if (side !== 'w' && side !== 'b') throw new FenError('the side to move must be w or b');

  const squares = parsePlacement(placement);
  checkArmies(squares);
  const turn = side === 'w' ? WHITE : BLACK;
  const board = new Board({
    squares,
    turn,
    castling: parseCastling(castling, squares),
    enPassant: parseEnPassant(enPassant, squares, turn),
    halfmoves: parseCounter(halfmoves),
    fullmoves: Math.max(1, parseCounter(fullmoves)),
  });
  if (board.isAttacked(board.king(turn ^ 1), turn)) {
    throw new FenError('the side that is not to move is in check');
  }
  return board;
}

export function makeFen(board: Board): string {
  const rights = CASTLES.filter(({ right }) => board.castling & right);
  return [
    makePlacement(board.squares),
    board.turn === WHITE ? 'w' : 'b',
    rights.map(({ letter }) => letter).join('') || '-',
    board.enPassant === NO_SQUARE ? '-' : squareName(board.enPassant),
    board.halfmoves,
    board.fullmoves,
  ].join(' ');
}

function makePlacement(squares: Uint8Array): string {
  let placement = '';
  for (let rank = 7; rank >= 0; rank--) {
    let gap = 0;
    for (let file = 0; file < 8; file++) {
      const piece = squares[squareAt(file, rank)];
      if (piece === EMPTY) {
        gap++;
        continue;
      }
      placement += `${gap || ''}${PIECE_LETTERS[piece]}`;
      gap = 0;
    }
    placement += `${gap || ''}${rank > 0 ? '/' : ''}`;
  }
  return placement;
}

function parsePlacement(placement: string): Uint8Array {
  const stranger = /[^1-8pnbrqkPNBRQK/]/u.exec(placement);
  if (stranger) throw new FenError(`"${stranger[0]}" is not a piece`);
  const rows = placement.split('/').reverse();
  if (rows.length !== 8) throw new FenError('the board must have eight ranks');

  const squares = new Uint8Array(SQUARES);
  rows.forEach((row, rank) => {
    let files = 0;
    for (const letter of row) files += letter <= '8' ? Number(letter) : 1;
    if (files !== 8) throw new FenError(`rank ${rank + 1} must have eight squares`);
    let file = 0;
    for (const letter of row) {
      if (letter <= '8') {
        file += Number(letter);
        continue;
      }
      const piece = PIECE_LETTERS.indexOf(letter);
      if (typeOf(piece) === PAWN && (rank === 0 || rank === 7)) {
        throw new FenError(`a pawn cannot stand on rank ${rank + 1}`);
      }
      squares[squareAt(file++, rank)] = piece;
    }
  });
  return squares;
}

function checkArmies(squares: Uint8Array): void {
  SIDES.forEach((side, colour) => {
    let size = 0;
    let kings = 0;
    for (let square = 0; square < SQUARES; square++) {
      if (squares[square] !== EMPTY && colourOf(squares[square]) === colour) size++;
      if (squares[square] === pieceOf(colour, KING)) kings++;
    }
    if (kings !== 1) throw new FenError(`${side} must have exactly one king`);
    if (size > MAX_PIECES) throw new FenError(`${side} has more than ${MAX_PIECES} pieces`);
  });
}

function parseCastling(field: string, squares: Uint8Array): number {
  if (!/^(-|[KQkq]{1,4})$/.test(field))
    throw new FenError('castling rights must be - or from KQkq');
  let rights = 0;
  for (const { letter, right, colour, king, rook } of CASTLES) {
    const atHome =
      squares[king] === pieceOf(colour, KING) && squares[rook] === pieceOf(colour, ROOK);
    if (atHome && field.includes(letter)) rights |= right;
  }
  return rights;
}

function parseEnPassant(field: string, squares: Uint8Array, turn: number): number {
  if (field === '-') return NO_SQUARE;
  const rank = turn === WHITE ? '6' : '3';
  const square = parseSquare(field);
  if (square === NO_SQUARE || field.slice(1) !== rank) {
    throw new FenError(`the en passant square must be - or on rank ${rank}`);
  }
  const justStepped =
    squares[square - forward(turn)] === pieceOf(turn ^ 1, PAWN) &&
    squares[square] === EMPTY &&
    squares[square + forward(turn)] === EMPTY;
  return justStepped ? square : NO_SQUARE;
}

function parseCounter(field: string): number {
  if (!/^\d{1,9}$/.test(field)) throw new FenError(`"${field}" is not a count of moves`);
  return Number(field);
}
