import { BISHOP, colourOf, EMPTY, KNIGHT, PAWN, pieceOf, QUEEN, ROOK } from './codes';
import { forward, KING_STEPS, KNIGHT_STEPS, onBoard, SQUARES } from './squares';

/** The checks and pins against one king. An instance is reused, to save allocating. */
export class Threats {
  checks = 0;
  /** By square, in single check: 1 where a piece would block or take the checker. */
  readonly answers = new Uint8Array(SQUARES);
  /** By square: the step along which the piece there is pinned, made positive, or 0. */
  readonly pins = new Uint8Array(SQUARES);

  /** For each direction from the king, the last square pinned on it: cheaper to clear than all. */
  private readonly pinned = new Uint8Array(KING_STEPS.length);

  scan(squares: Uint8Array, king: number, colour: number): void {
    const { pins, pinned } = this;
    const enemy = colour ^ 1;
    this.checks = 0;
    for (let i = 0; i < 8; i++) pins[pinned[i]] = 0;

    const queen = pieceOf(enemy, QUEEN);
    for (let i = 0; i < 8; i++) {
      const leap = king + KNIGHT_STEPS[i];
      if (onBoard(leap) && squares[leap] === pieceOf(enemy, KNIGHT))
        this.addCheck(king, leap, leap - king);

      const step = KING_STEPS[i];
      const slider = pieceOf(enemy, i < 4 ? ROOK : BISHOP);
      let shield = king;
      for (let square = king + step; onBoard(square); square += step) {
        const piece = squares[square];
        if (piece === EMPTY) continue;
        if (shield === king && colourOf(piece) === colour) {
          shield = square;
          continue;
        }
        if (piece !== queen && piece !== slider) break;
        if (shield === king) {
          this.addCheck(king, square, step);
        } else {
          pins[shield] = Math.abs(step);
          pinned[i] = shield;
        }
        break;
      }
    }

    const ahead = king + forward(colour);
    for (let square = ahead - 1; square <= ahead + 1; square += 2) {
      if (onBoard(square) && squares[square] === pieceOf(enemy, PAWN))
        this.addCheck(king, square, square - king);
    }
  }

  private addCheck(king: number, checker: number, step: number): void {
    this.checks++;
    this.answers.fill(0);
    for (let square = checker; square !== king; square -= step) this.answers[square] = 1;
  }
}
