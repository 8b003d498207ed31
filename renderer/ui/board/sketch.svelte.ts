import type { DrawShape } from '@lichess-org/chessground/draw';
import { on } from 'svelte/events';
import type { Side } from '../../../engine/chess/pieces';
import { squareUnder, type Square } from './squares';

const RIGHT_BUTTON = 2;

/** Plain, with Shift or Ctrl, with Alt, and with both. Green comes last, as it is the hint's. */
const BRUSHES = ['blue', 'red', 'yellow', 'green'];

/** Shapes that outlast the position, in PGN's notation: `Be2e4,Rd5`. */
export interface KeptShapes {
  shapes: string;
  onchange(shapes: string): void;
}

function parseShapes(text: string): DrawShape[] {
  return (text ? text.split(',') : []).map((shape) => ({
    brush: BRUSHES.find((brush) => brush[0] === shape[0].toLowerCase()),
    orig: shape.slice(1, 3) as Square,
    dest: (shape.slice(3) || undefined) as Square | undefined,
  }));
}

function shapeText({ brush = BRUSHES[0], orig, dest }: DrawShape): string {
  return `${brush[0].toUpperCase()}${orig}${dest ?? ''}`;
}

interface Surface {
  /** Whether any press draws, and not only the right button's. */
  pen(): boolean;
  orientation(): Side;
  onstart(): void;
}

/**
 * Arrows and circles. chessground paints them, but its own drawing hears neither a finger nor a
 * press on what a game lays over the squares.
 */
export class Sketch {
  /** The square that a key has begun an arrow on. */
  from = $state<Square>();
  #passing = $state.raw<DrawShape[]>([]);
  #stroke = $state.raw<{ pointer: number; shape: DrawShape } | null>(null);

  constructor(private readonly kept: () => KeptShapes | undefined) {}

  get #drawn(): DrawShape[] {
    const kept = this.kept();
    return kept ? parseShapes(kept.shapes) : this.#passing;
  }

  get shapes(): DrawShape[] {
    const shape = this.#stroke?.shape ?? (this.from && { orig: this.from, brush: 'paleBlue' });
    return shape ? [...this.#without(shape), shape] : this.#drawn;
  }

  clear(): void {
    this.#passing = [];
    this.from = undefined;
  }

  /** Two presses draw an arrow, or on one square a circle. Drawing the same again rubs it out. */
  press(square: Square): void {
    const orig = this.from;
    this.from = orig ? undefined : square;
    if (orig) this.#toggle({ orig, dest: square === orig ? undefined : square, brush: BRUSHES[0] });
  }

  /** Returns the function that stops listening. */
  listen(squares: HTMLElement, surface: Surface): () => void {
    const under = (event: PointerEvent): Square | undefined =>
      squareUnder(event, squares.getBoundingClientRect(), surface.orientation());

    const press = (event: PointerEvent): void => {
      if (event.button !== RIGHT_BUTTON && !surface.pen()) return this.clear();
      const orig = under(event);
      if (!orig) return;
      event.stopPropagation();
      // No mouse events follow, so chessground takes up no piece.
      event.preventDefault();
      const brush = BRUSHES[Number(event.shiftKey || event.ctrlKey) + 2 * Number(event.altKey)];
      this.#stroke = { pointer: event.pointerId, shape: { orig, brush } };
      surface.onstart();
    };

    const follow = (event: PointerEvent): void => {
      const stroke = this.#stroke;
      if (stroke?.pointer !== event.pointerId) return;
      const square = under(event);
      const shape = { ...stroke.shape, dest: square === stroke.shape.orig ? undefined : square };
      if (event.type === 'pointermove') {
        if (square && shape.dest !== stroke.shape.dest) this.#stroke = { ...stroke, shape };
        return;
      }
      this.#stroke = null;
      if (square && event.type === 'pointerup') this.#toggle(shape);
    };

    const stops = [
      on(squares, 'pointerdown', press, { capture: true }),
      on(squares, 'contextmenu', (event) => event.preventDefault()),
      on(window, 'pointermove', follow),
      on(window, 'pointerup', follow),
      on(window, 'pointercancel', follow),
    ];
    return () => stops.forEach((stop) => stop());
  }

  #without({ orig, dest }: DrawShape): DrawShape[] {
    return this.#drawn.filter((each) => each.orig !== orig || each.dest !== dest);
  }

  #toggle(shape: DrawShape): void {
    const others = this.#without(shape);
    const again = this.#drawn.map(shapeText).includes(shapeText(shape));
    const [drawn, kept] = [again ? others : [...others, shape], this.kept()];
    if (kept) kept.onchange(drawn.map(shapeText).join());
    else this.#passing = drawn;
  }
}
