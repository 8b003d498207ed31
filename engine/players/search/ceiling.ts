import { ATTACKERS, SAME_SQUARE } from '../../chess/attacks';
import { between, bitOf, halfOf } from '../../chess/bitboards';
import { MAX_PIECES, type Board } from '../../chess/board';
import { EMPTY, KING, PAWN, typeOf, WHITE } from '../../chess/codes';
import { aimOf, kingZone, lowestBit, stepsOf, tropismOf } from '../../chess/king-zone';
import { DOUBLE_STEP, fromOf, isPlain, toOf, type Move } from '../../chess/move';
import { ENDGAME_TABLE, MIDDLEGAME_TABLE } from '../../chess/piece-square-tables';
import { KING_STEPS, SQUARES } from '../../chess/squares';
import { FADES_AFTER } from '../evaluation/evaluate';
import { mopUpGain } from '../evaluation/mop-up';
import { phaseOf, taper } from '../evaluation/taper';
import type { Knowledge } from './knowledge';
import { givesDirectCheck } from './position-tests';
import { INFINITE } from './scores';

/** What the evaluation's divisions can add between them. */
const ROUNDING = 3;

/**
 * The most that a quiet move can score by the rough evaluation, found without making it. Most moves
 * at the last ply do little more than a pass would, and so need never be made.
 */
export class Ceiling {
  /** What a pass would score, or `INFINITE` where nothing can be said. */
  private pass = INFINITE;
  private draw = 0;
  private phase = 0;
  private king = 0;
  private escapes = 0;
  /** The set of squares from which a move might uncover an attack on the enemy king or his escapes. */
  private readonly shields = new Int32Array(2);

  /** Takes up the position whose moves will be asked about. */
  survey(board: Board, knowledge: Knowledge, careful: boolean): void {
    this.pass = INFINITE;
    if (careful || board.inCheck() || !knowledge.hasCeiling?.(board)) return;
    const { squares, pieces, turn, officers } = board;
    const king = (this.king = board.king(turn ^ 1));
    this.phase = phaseOf(officers[0] + officers[1]);
    board.makeNull();
    const escapes = (this.escapes = kingZone.of(board, turn ^ 1).escapes);
    if (escapes !== 0) this.pass = ROUNDING - knowledge.evaluate(board, false);
    this.draw = 0 - knowledge.draw(board);
    board.unmakeNull();

    this.shields[0] = this.shields[1] = 0;
    const first = turn * MAX_PIECES;
    for (let slot = first + 1; slot < first + board.sizes[turn]; slot++) {
      const from = pieces[slot];
      const piece = squares[from];
      if (ATTACKERS[SAME_SQUARE + king - from] & (1 << piece)) this.shield(from, king);
      for (let left = stepsOf(aimOf(piece, from, king)) & escapes; left !== 0; left &= left - 1)
        this.shield(from, king + KING_STEPS[lowestBit(left)]);
    }
  }

  /** For the mover. `INFINITE` unless the move is quiet, gives no check and leaves the king a step. */
  of(board: Board, move: Move): number {
    if (this.pass === INFINITE) return INFINITE;
    const { squares, halfmoves } = board;
    const from = fromOf(move);
    const to = toOf(move);
    if (squares[to] !== EMPTY || !isPlain(move & ~DOUBLE_STEP)) return INFINITE;
    const piece = squares[from];
    if (halfmoves >= FADES_AFTER && typeOf(piece) === PAWN) return INFINITE;
    if (this.shields[halfOf(from)] & bitOf(from) || givesDirectCheck(board, move)) return INFINITE;
    const aim = aimOf(piece, to, this.king);
    const closed = stepsOf(aim) & this.escapes;
    if (closed === this.escapes) return INFINITE;

    const left = piece * SQUARES + from;
    const reached = piece * SQUARES + to;
    const placing = taper(
      MIDDLEGAME_TABLE[reached] - MIDDLEGAME_TABLE[left],
      ENDGAME_TABLE[reached] - ENDGAME_TABLE[left],
      this.phase,
    );
    const nearer = tropismOf(aim) - tropismOf(aimOf(piece, from, this.king));
    // The evaluation may count either at less than its worth, so neither is trusted as a loss.
    const hunting = Math.max(0, mopUpGain(typeOf(piece) === KING ? 1 : 0, nearer, closed));
    const score = this.pass + Math.max(0, (board.turn === WHITE ? placing : 0 - placing) + hunting);
    // From the fourth quiet ply, a move may repeat a position.
    return halfmoves < 3 ? score : Math.max(score, this.draw);
  }

  private shield(from: number, to: number): void {
    this.shields[0] |= between(from, to, 0);
    this.shields[1] |= between(from, to, 1);
  }
}
