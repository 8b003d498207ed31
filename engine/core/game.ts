import type { Side } from '../chess/pieces';
import type { GameEvent } from './events';
import { UserError } from './errors';

/** What must happen next: something a player chooses, or something chance decides. */
export type Awaiting = 'move' | 'placement' | 'dice' | 'coin' | 'choice' | 'refusals';

/** One moment of a session, as it is shown. */
export interface Frame {
  /** How many events have been applied. */
  at: number;
  /** The event that led here, or null for the position a round opens with. */
  event: GameEvent | null;
  /** Counted from 1. */
  round: number;
  fen: string;
  turn: Side;
  check: boolean;
  /** The latest move of this round, which a roll or a flip leaves standing. */
  lastMove: string | null;
  /** A move that hangs on a throw: in the frame that asks for it, and in that of the throw. */
  order?: string | null;
  /** Present where insurance keeps the dice from ending this round. */
  insured?: true;
}

/** The move with which `frame` ended a turn. A placement, a free step or a bare order ends none. */
export function turnPlayed(before: Frame, { event, fen, lastMove }: Frame): string | null {
  const plays = event?.type === 'move' || event?.type === 'refusals';
  return plays && before.fen !== fen ? lastMove : null;
}

/** The fields of `replay --json` that every game gives. */
export interface Report {
  game: string;
  status: string;
  awaiting: Awaiting | null;
  fen: string;
  legal: string[];
}

/** The rules of one game, applied event by event. It has no clock and no generator of its own. */
export interface Game<Story extends { game: string } = { game: string }> {
  readonly game: Story['game'];
  /** How many events have been applied. */
  readonly at: number;
  readonly turn: Side;
  /** Null once the session is over. */
  readonly awaiting: Awaiting | null;
  /** The sorted `move` strings allowed now; empty unless a player is awaited. */
  legal(): string[];
  /** The outcome that `seed` gives the chance now awaited, or null when none is. */
  chance(seed: number): GameEvent | null;
  /** Where there are offers: the choice that the computer makes, or null when none is awaited. */
  computersChoice?(way?: number[]): GameEvent | null;
  /** How many levels above its own the computer plays for the side to move. */
  readonly levelsGained?: number;
  /** Throws a `RuleError`, and changes nothing, when the event breaks the rules. */
  apply(event: GameEvent): void;
  /** The whole session so far, as plain data. */
  story(): Story;
  report(): Report;
}

/** Whether a player is awaited at the board. */
export function awaitsMove({ awaiting }: Pick<Game, 'awaiting'>): boolean {
  return awaiting === 'move' || awaiting === 'placement';
}

export class RuleError extends UserError {
  override name = 'RuleError';
}

const ACCEPTED: Record<Awaiting, GameEvent['type'][]> = {
  move: ['move', 'draw', 'resign', 'round'],
  placement: ['move'],
  dice: ['dice', 'round'],
  coin: ['coin'],
  choice: ['choice'],
  refusals: ['refusals'],
};

/** Throws a `RuleError` unless this kind of event may come while `awaiting`. */
export function expectEvent(awaiting: Awaiting | null, { type }: GameEvent): void {
  if (!awaiting) throw new RuleError({ code: 'over' });
  if (!ACCEPTED[awaiting].includes(type)) throw new RuleError({ code: 'notDue', awaiting });
}
