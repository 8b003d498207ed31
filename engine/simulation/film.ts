/** A life as a small board shows it: only what changes, in about two kilobytes. */
import { CitizensGame } from '../citizens/game';
import { allOnes } from '../citizens/rules/dice';
import { piecesOf } from '../citizens/rules/entries';
import type { Scenario } from '../citizens/scenario';
import type { CitizensFrame } from '../citizens/story';
import type { CoinFace, GameEvent } from '../core/events';
import { playOn } from '../games/computer';
import type { Experiment } from './tally';

/** How many lives are shown at once. */
export const HUNDRED = 100;

/** What can stand on a square, at the index of its code. */
export const CAST = ' PNBRQKpnbrqk';

/** Marks the change that completes a position. */
const CUT = 1 << 15;

export interface Film {
  /** Each is a square (from a8, as FEN reads) × 16 + a code of `CAST`, and perhaps `CUT`. */
  changes: Uint16Array;
  won: boolean;
  /** The share of the scenario's rounds that it lasted. */
  span: number;
  /** Its first throw of each kind, with the position then, for a visitor to throw again. */
  coin?: { fen: string; face: CoinFace; queensLost: number };
  dice?: { fen: string; values: number[]; fatal: boolean };
}

function firstThrows(game: CitizensGame, frames: CitizensFrame[]): Pick<Film, 'coin' | 'dice'> {
  const { rounds } = game.story();
  const first: Pick<Film, 'coin' | 'dice'> = {};
  for (const { event, fen, round } of frames) {
    if (event?.type === 'dice') {
      const covered = rounds[round - 1].ledger.lasting.covers?.dice !== undefined;
      first.dice ??= { fen, values: event.values, fatal: allOnes(event.values) && !covered };
    } else if (event?.type === 'coin' && round < rounds.length) {
      const queensLost = piecesOf(rounds[round].ledger, 'lostToCoin').queen;
      first.coin ??= { fen, face: event.face, queensLost };
    }
  }
  return first;
}

function shoot(scenario: Scenario, live: (game: CitizensGame) => void): Film {
  const changes: number[] = [];
  const squares = new Uint8Array(64);
  const throws: CitizensFrame[] = [];
  const game = new CitizensGame(scenario, (frame) => {
    const { fen, event } = frame;
    if (event?.type === 'coin' || event?.type === 'dice') throws.push(frame);
    let square = 0;
    const put = (code: number): void => {
      if (squares[square] !== code) changes.push((square << 4) | code);
      squares[square++] = code;
    };
    for (const letter of fen.slice(0, fen.indexOf(' '))) {
      if (CAST.includes(letter)) put(CAST.indexOf(letter));
      else if (letter !== '/') for (let gap = Number(letter); gap > 0; gap--) put(0);
    }
    changes[changes.length - 1] |= CUT;
  });
  live(game);
  return {
    changes: Uint16Array.from(changes),
    won: game.status === 'xin-won',
    span: game.round.number / scenario.rounds,
    ...firstThrows(game, throws),
  };
}

/** The life that the computer lives with this very seed. */
export function filmLife({ scenario, levels, seed }: Experiment): Film {
  return shoot(scenario, (game) =>
    playOn(game, { white: levels.xin, black: levels.entropy }, seed),
  );
}

export function filmEvents({
  scenario,
  events,
}: {
  scenario: Scenario;
  events: GameEvent[];
}): Film {
  return shoot(scenario, (game) => events.forEach((event) => game.apply(event)));
}

/**
 * Winds `squares` on from change `from` to the last whole position within `share` of the film, and
 * at least to the first. Returns the change to go on from.
 */
export function wind({ changes }: Film, squares: Uint8Array, from: number, share: number): number {
  const first = changes.findIndex((change) => change >= CUT) + 1;
  let to = first + Math.floor(Math.max(0, Math.min(1, share)) * (changes.length - first));
  while (changes[to - 1] < CUT) to--;
  for (let at = from; at < to; at++) squares[(changes[at] >> 4) & 63] = changes[at] & 15;
  return Math.max(from, to);
}
