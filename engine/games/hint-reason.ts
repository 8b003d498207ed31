/** What can truly be said for a move, from the position alone. */
import { influences, squaresHeld } from '../bartleby/influence';
import { parseAction } from '../chess/action';
import { attacks } from '../chess/attacks';
import type { Board } from '../chess/board';
import { BISHOP, KIND_OF, KNIGHT, PAWN, typeOf, WHITE } from '../chess/codes';
import { parseFen } from '../chess/fen';
import {
  CASTLE,
  DOUBLE_STEP,
  EN_PASSANT,
  findUci,
  fromOf,
  promotionOf,
  toOf,
  type Move,
} from '../chess/move';
import { generateMoves, MAX_MOVES } from '../chess/movegen';
import { SIDES, type Kind } from '../chess/pieces';
import { fileOf, NO_SQUARE, parseSquare, rankOf } from '../chess/squares';
import { VALUES } from '../chess/values';
import type { Frame } from '../core/game';

export interface HintReason {
  why:
    | 'mates'
    | 'traps'
    | 'escapes'
    | 'promotes'
    | 'takesUnguarded'
    | 'takesDearer'
    | 'takes'
    | 'checks'
    | 'saves'
    | 'castles'
    | 'attacks'
    | 'develops'
    | 'advances'
    | 'centres'
    | 'safe'
    | 'unsettles'
    | 'frees'
    | 'chosen';
  /** The piece that is taken or attacked. */
  role?: Kind;
}

/** The weightiest thing that is true of a move allowed in `frame`. `bartleby` is the square of the mover's. */
export function hintReason(frame: Frame, move: string, bartleby?: string): HintReason {
  const action = parseAction(move);
  const board = parseFen(frame.fen);
  if (action?.kind === 'move') {
    const moves = new Int32Array(MAX_MOVES);
    return ofMove(board, findUci(move, moves, generateMoves(board, moves, 0)));
  }
  if (action?.kind === 'strike') {
    const role = KIND_OF[typeOf(board.squares[parseSquare(action.to)])];
    return frame.check ? { why: 'escapes' } : { why: 'takes', role };
  }
  if (action?.kind !== 'step' || !bartleby) return { why: 'chosen' };
  const gained = (colour: number): number => {
    const near = (name: string): number =>
      squaresHeld(board, colour).filter((each) => influences(parseSquare(name), each)).length;
    return near(action.to) - near(bartleby);
  };
  const colour = SIDES.indexOf(frame.turn);
  return { why: gained(colour ^ 1) > 0 ? 'unsettles' : gained(colour) < 0 ? 'frees' : 'chosen' };
}

function ofMove(board: Board, move: Move): HintReason {
  const [from, to, colour] = [fromOf(move), toOf(move), board.turn];
  const type = typeOf(board.squares[from]);
  const attacked = (square: number): boolean =>
    squaresHeld(board, colour ^ 1).some((enemy) => attacks(board.squares, enemy, square));
  const targets = (square: number): number[] =>
    squaresHeld(board, colour ^ 1).filter((enemy) => attacks(board.squares, square, enemy));
  const [wasInCheck, wasAttacked, oldTargets] = [board.inCheck(), attacked(from), targets(from)];
  const taken = typeOf(board.make(move));
  const role = KIND_OF[taken];

  if (generateMoves(board, new Int32Array(MAX_MOVES), 0) === 0)
    return { why: board.inCheck() ? 'mates' : 'traps' };
  if (wasInCheck) return { why: 'escapes' };
  if (promotionOf(move)) return { why: 'promotes' };
  if (move & EN_PASSANT) return { why: 'takes', role: 'pawn' };
  if (taken && !attacked(to)) return { why: 'takesUnguarded', role };
  if (taken) return { why: VALUES[taken] > VALUES[type] ? 'takesDearer' : 'takes', role };
  if (board.inCheck()) return { why: 'checks' };
  if (move & CASTLE) return { why: 'castles' };
  // A pawn that has stepped two squares may yet be taken in passing.
  const safe = !attacked(to) && !(move & DOUBLE_STEP);
  if (safe && wasAttacked) return { why: 'saves' };
  const [prey = NO_SQUARE] = targets(to)
    .filter((each) => !oldTargets.includes(each))
    .sort((a, b) => VALUES[typeOf(board.squares[b])] - VALUES[typeOf(board.squares[a])]);
  if (prey !== NO_SQUARE) return { why: 'attacks', role: KIND_OF[typeOf(board.squares[prey])] };
  const atHome = rankOf(from) === (colour === WHITE ? 0 : 7);
  if (atHome && (type === KNIGHT || type === BISHOP)) return { why: 'develops' };
  if (type === PAWN) return { why: 'advances' };
  if (offCentre(to) < offCentre(from)) return { why: 'centres' };
  return { why: safe ? 'safe' : 'chosen' };
}

function offCentre(square: number): number {
  return Math.hypot(fileOf(square) - 3.5, rankOf(square) - 3.5);
}
