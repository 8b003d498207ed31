import { shareOf } from './measure';

/** One side's results. */
export class Tally {
  private wins = 0;
  private draws = 0;
  private games = 0;

  add(points: number): void {
    this.games++;
    if (points === 1) this.wins++;
    else if (points > 0) this.draws++;
  }

  get share(): number {
    return (this.wins + this.draws / 2) / this.games;
  }

  toString(): string {
    const { wins, draws, games } = this;
    return `${shareOf(wins + draws / 2, games)}, +${wins} =${draws} −${games - wins - draws}`;
  }
}
