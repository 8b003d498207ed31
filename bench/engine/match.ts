/** Matches of ordinary chess. */
import { ending } from '../../engine/bartleby/ending';
import type { Board } from '../../engine/chess/board';
import { WHITE } from '../../engine/chess/codes';
import { parseFen, START_FEN } from '../../engine/chess/fen';
import { findUci, makeUci, NO_MOVE } from '../../engine/chess/move';
import { generateMoves, MAX_MOVES } from '../../engine/chess/movegen';
import { CHESS, forMover } from '../../engine/players/knowledge/chess';
import { anyOf, luckOf } from '../../engine/players/luck';
import { decide } from '../../engine/players/search/decide';
import type { Skill } from '../../engine/players/skills';
import { Tally } from './tally';

export interface Turn {
  move: string;
  /** For the side to move; null from a player whose opinion should not end a game. */
  score: number | null;
}

/** `line` holds the moves that led to `board` from the usual set-up. */
export type Contestant = (board: Board, line: string[], seed: number) => Turn | Promise<Turn>;

const OPENING_PLIES = 8;
const WAYWARD: Skill = { nodes: 300, lapses: 0, whim: 70, careful: true };
const UMPIRE: Skill = { nodes: 2500, lapses: 0, whim: 0, careful: true };
/** In centipawns: the most by which an opening may favour a side. */
const BALANCED = 60;

/** A game is given to the side that both players put this far ahead, for this many plies. */
const WON = { score: 500, plies: 6 };
/** From this ply on, a game that both put this near to level for this many plies is drawn. */
const LEVEL = { from: 80, score: 25, plies: 16 };

const moves = new Int32Array(MAX_MOVES);

export function contestant(skill: Skill | null): Contestant {
  return (board, line, seed) => turnOf(skill, board, luckOf(seed, line.length));
}

/** The results of `first`. Each opening is played twice, with the colours exchanged. */
export async function playMatch(
  first: Contestant,
  second: Contestant,
  games: number,
): Promise<Tally> {
  const tally = new Tally();
  const openings = balancedOpenings();
  let opening: string[] = [];
  for (let game = 0; game < games; game++) {
    if (game % 2 === 0) {
      opening = openings.next().value;
      tally.add(await playGame([first, second], opening, game));
    } else {
      tally.add(1 - (await playGame([second, first], opening, game)));
    }
  }
  return tally;
}

function turnOf(skill: Skill | null, board: Board, luck: number): Turn {
  const count = generateMoves(board, moves, 0);
  if (!skill) return { move: makeUci(moves[anyOf(count, luck)]), score: null };
  const { move, score } = decide(board, moves, count, CHESS, skill, luck);
  return { move: makeUci(move), score: skill.careful ? score : null };
}

function* balancedOpenings(): Generator<string[], never> {
  for (let seed = 0; ; seed++) {
    const board = parseFen(START_FEN);
    const line: string[] = [];
    while (line.length < OPENING_PLIES && generateMoves(board, moves, 0) > 0) {
      play(board, line, turnOf(WAYWARD, board, luckOf(seed, line.length)).move);
    }
    if (generateMoves(board, moves, 0) === 0) continue;
    if (Math.abs(turnOf(UMPIRE, board, 0).score ?? 0) <= BALANCED) yield line;
  }
}

/** White's points. */
async function playGame(players: Contestant[], opening: string[], seed: number): Promise<number> {
  const board = parseFen(START_FEN);
  const line: string[] = [];
  const scores: (number | null)[] = [];
  for (const move of opening) play(board, line, move);
  for (;;) {
    const end = ending(board, generateMoves(board, moves, 0) > 0, board.occurrences());
    if (end === 'checkmate') return board.turn === WHITE ? 0 : 1;
    if (end) return 0.5;
    const { move, score } = await players[board.turn](board, line, seed);
    scores.push(score === null ? null : forMover(board, score));
    play(board, line, move);
    const verdict = adjudicate(scores, line.length);
    if (verdict !== null) return verdict;
  }
}

function adjudicate(scores: (number | null)[], ply: number): number | null {
  const agreed = (plies: number, holds: (score: number) => boolean): boolean =>
    scores.length >= plies && scores.slice(-plies).every((score) => score !== null && holds(score));
  if (agreed(WON.plies, (score) => score >= WON.score)) return 1;
  if (agreed(WON.plies, (score) => score <= -WON.score)) return 0;
  const level = ply >= LEVEL.from && agreed(LEVEL.plies, (score) => Math.abs(score) <= LEVEL.score);
  return level ? 0.5 : null;
}

function play(board: Board, line: string[], uci: string): void {
  const move = findUci(uci, moves, generateMoves(board, moves, 0));
  if (move === NO_MOVE) throw new Error(`${uci} is not legal after ${line.join(' ')}.`);
  board.make(move);
  line.push(uci);
}
