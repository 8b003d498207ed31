import { shareOf } from '../../base/measure';

/** One side's results. */
export class Tally {
  /** Game by game. */
  readonly points: number[] = [];

  add(points: number): void {
    this.points.push(points);
  }

  get games(): number {
    return this.points.length;
  }

  get share(): number {
    return this.points.reduce((sum, points) => sum + points, 0) / this.games;
  }

  toString(): string {
    const [wins, draws, losses] = [1, 0.5, 0].map(
      (result) => this.points.filter((points) => points === result).length,
    );
    return `${shareOf(wins + draws / 2, this.games)}, +${wins} =${draws} −${losses}`;
  }
}

/** The lead in rating at which `share` of the points is expected. */
export function eloOf(share: number): number {
  return -400 * Math.log10(1 / share - 1);
}

export function shareAt(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}
