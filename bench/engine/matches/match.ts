import { adjudicated, playGame, type Contestant, type Line, type Referee } from './game';
import { Journal, nameFor } from './journal';
import { balanced } from './openings';
import { Tally } from './tally';

export interface Match {
  /** With `terms`, it names the journal, so they must hold all that the results depend on. */
  title: string;
  terms: unknown;
  first: Contestant;
  second: Contestant;
  /** Asked before each pair of games. */
  isOver(tally: Tally): boolean;
  opening?(pair: number): Line;
  referee?: Referee;
}

interface Result {
  /** The first contestant's. */
  points: number;
  /** By contestant. */
  milliseconds: number[];
  turns: number[];
}

/**
 * The results of `first`, and each contestant's mean time a move. Every opening is played twice, with
 * sides exchanged. A match that was interrupted goes on from its last game.
 */
export async function playMatch(match: Match): Promise<{ tally: Tally; pace: string }> {
  const journal = new Journal<Result>(nameFor(match.title, match.terms));
  const tally = new Tally();
  for (let game = 0; game % 2 === 1 || !match.isOver(tally); game++) {
    tally.add((await journal.at(game, () => resultOf(match, game))).points);
    if (process.stderr.isTTY) process.stderr.write(`\x1b[K  ${match.title}: ${tally}\r`);
  }
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
  const results = journal.entries.slice(0, tally.games);
  const sum = (field: 'milliseconds' | 'turns', side: number): number =>
    results.reduce((total, result) => total + result[field][side], 0);
  const means = [0, 1].map((side) => (sum('milliseconds', side) / sum('turns', side)).toFixed(1));
  return { tally, pace: `${means.join(' and ')} ms a move` };
}

export function after(games: number): Match['isOver'] {
  return (tally) => tally.games >= games;
}

async function resultOf(match: Match, game: number): Promise<Result> {
  const { first, second, opening = balanced, referee = adjudicated } = match;
  const milliseconds = [0, 0];
  const turns = [0, 0];
  const players = [first, second].map((player, side): Contestant => async (...scene) => {
    const start = performance.now();
    const turn = await player(...scene);
    milliseconds[side] += performance.now() - start;
    turns[side]++;
    return turn;
  });
  const exchanged = game % 2 === 1;
  if (exchanged) players.reverse();
  const { points } = await playGame(players, opening(game >> 1), game, referee);
  return { points: exchanged ? 1 - points : points, milliseconds, turns };
}
