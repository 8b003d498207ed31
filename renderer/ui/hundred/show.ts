/** The timing of the hundred boards, apart from their drawing. Times are in milliseconds. */
import { HUNDRED, wind, type Film } from '../../../engine/simulation/film';
import { STRIDE } from './films';

/** A life that lasts every round. */
const LIFETIME = 2200;
/** Boards begin over this long, so that they also end as a ripple. */
const RIPPLE = 400;
const FADE = 450;
const PAUSE = 300;
const GATHER = 1100;

export interface SmallBoard {
  film?: Film;
  begins: number;
  squares: Uint8Array;
  /** The film's next change. */
  at: number;
  /** From 0 while it plays to 1 when it shows only how it ended. */
  ended: number;
  /** Its place in the grid once the won have gathered. */
  place: number;
}

export interface Count {
  /** Those that have been seen to end. */
  won: number;
  lost: number;
  /** How many won, once every board has been seen to end. */
  result: number | null;
  /** Nothing will move again. */
  settled: boolean;
}

export const NO_COUNT: Count = { won: 0, lost: 0, result: null, settled: false };

const clamp = (share: number): number => Math.max(0, Math.min(1, share));

export class Show {
  readonly boards: SmallBoard[] = Array.from({ length: HUNDRED }, (_, place) => ({
    begins: 0,
    squares: new Uint8Array(64),
    at: 0,
    ended: 0,
    place,
  }));
  /** From 0 to 1, as the won move to the first places. */
  gathered = 0;
  private gathers: number | undefined;

  constructor(
    private readonly filmAt: (place: number) => Film | undefined,
    private readonly opens: number,
    /** If the life here is won it gathers last, where it is easy to find. */
    private readonly singled?: number,
  ) {}

  /** `hurried` ends each life as soon as it has come. */
  advance(now: number, hurried: boolean): Count {
    const { boards } = this;
    for (const [place, board] of boards.entries()) {
      if (!board.film) {
        board.film = this.filmAt(place);
        board.begins = Math.max(
          now,
          this.opens + (RIPPLE * ((place * STRIDE) % HUNDRED)) / HUNDRED,
        );
      }
      if (!board.film) continue;
      const length = LIFETIME * board.film.span;
      const age = hurried || board.ended === 1 ? Infinity : now - board.begins;
      board.at = wind(board.film, board.squares, board.at, age / length);
      board.ended = Math.max(board.ended, clamp((age - length) / FADE));
    }
    this.showBirth();

    const won = boards.filter(({ film }) => film?.won);
    if (boards.every(({ ended }) => ended === 1)) {
      if (this.gathers === undefined) this.sort();
      this.gathers ??= now + PAUSE;
      this.gathered = hurried ? 1 : Math.max(this.gathered, clamp((now - this.gathers) / GATHER));
    }
    const over = (some: SmallBoard[]): number => some.filter(({ ended }) => ended > 0).length;
    return {
      won: over(won),
      lost: over(boards) - over(won),
      result: over(boards) === HUNDRED ? won.length : null,
      settled: this.gathered === 1,
    };
  }

  private sort(): void {
    const rank = ({ film, place }: SmallBoard): number =>
      film?.won ? Number(place === this.singled) : 2;
    const sorted = this.boards.toSorted((a, b) => rank(a) - rank(b));
    for (const [place, board] of sorted.entries()) board.place = place;
  }

  /** All are born alike, so a life that has yet to come waits in another's first position. */
  private showBirth(): void {
    const known = this.boards.find(({ film }) => film)?.film;
    if (!known) return;
    for (const { film, squares } of this.boards) if (!film) wind(known, squares, 0, 0);
  }
}
