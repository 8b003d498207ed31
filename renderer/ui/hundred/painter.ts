import { cubicInOut } from 'svelte/easing';
import type { Show, SmallBoard } from './show';
import { penFor, spriteSheet, surface, veil } from './sprites';

/** Boards to a row. */
export const ROW = 10;

const EDGE = '#85775f';
const UNDRAWN = 255;
/** The last position still shows faintly through the veil. */
const COVER = 0.87;

/** Draws a show on a canvas of one size. While lives play, it touches only squares that changed. */
export class Painter {
  private readonly pen: CanvasRenderingContext2D;
  /** In whole pixels, so that no sprite is ever scaled. */
  private readonly square: number;
  private readonly pitch: number;
  private readonly sheet: HTMLCanvasElement;
  private readonly veils: HTMLCanvasElement[];
  private readonly drawn: { squares: Uint8Array; ended: number }[];
  /** The boards as they ended, to be moved about whole. */
  private still: HTMLCanvasElement | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    pixels: number,
    pieces: HTMLImageElement[],
    private readonly show: Show,
  ) {
    canvas.width = canvas.height = pixels;
    this.pen = penFor(canvas);
    this.pitch = pixels / ROW;
    this.square = Math.max(1, Math.floor((0.94 * this.pitch) / 8));
    this.sheet = spriteSheet(pieces, this.square);
    this.veils = [false, true].map((won) => veil(won, this.square));
    this.drawn = show.boards.map(() => ({ squares: new Uint8Array(64).fill(UNDRAWN), ended: 0 }));
    this.pen.fillStyle = EDGE;
    const framed = 8 * this.square + 2;
    for (const place of show.boards.keys()) {
      const [left, top] = this.corner(place);
      this.pen.fillRect(left - 1, top - 1, framed, framed);
    }
  }

  paint(): void {
    const { boards, gathered } = this.show;
    if (!this.still) for (const [index, board] of boards.entries()) this.paintBoard(board, index);
    if (gathered > 0) this.gather(cubicInOut(gathered));
  }

  private corner(place: number): [number, number] {
    const inset = (this.pitch - 8 * this.square) / 2;
    const along = (count: number): number => Math.round(count * this.pitch + inset);
    return [along(place % ROW), along(Math.floor(place / ROW))];
  }

  private paintBoard({ squares, ended, film }: SmallBoard, index: number): void {
    const { pen, sheet, square: size } = this;
    const drawn = this.drawn[index];
    const [left, top] = this.corner(index);
    for (let square = 0; square < 64; square++) {
      const code = squares[square];
      if (code === drawn.squares[square]) continue;
      const [file, row] = [square & 7, square >> 3];
      const [x, y] = [left + file * size, top + row * size];
      pen.drawImage(sheet, code * size, ((file + row) & 1) * size, size, size, x, y, size, size);
    }
    drawn.squares.set(squares);
    if (ended === drawn.ended) return;
    // Each coat lets through just enough for all of them together to cover `ended` × `COVER`.
    pen.globalAlpha = 1 - (1 - COVER * ended) / (1 - COVER * drawn.ended);
    pen.drawImage(this.veils[Number(film?.won)], left, top);
    pen.globalAlpha = 1;
    drawn.ended = ended;
  }

  private gather(share: number): void {
    const { pen } = this;
    const { width } = pen.canvas;
    if (!this.still) {
      const copy = surface(width, width);
      copy.drawImage(pen.canvas, 0, 0);
      this.still = copy.canvas;
    }
    const size = 8 * this.square + 2;
    pen.clearRect(0, 0, width, width);
    // The won travel over the lost.
    for (const won of [false, true])
      for (const [index, { place, film }] of this.show.boards.entries()) {
        if (film?.won !== won) continue;
        const [from, to] = [this.corner(index), this.corner(place)];
        const [x, y] = from.map((start, axis) => Math.round(start + share * (to[axis] - start)));
        pen.drawImage(this.still, from[0] - 1, from[1] - 1, size, size, x - 1, y - 1, size, size);
      }
  }
}
