/** Two people at one game, each on a device of their own: friends, or the two students of a team. */
import { z } from 'zod';
import { SIDES, type Side } from '../chess/pieces';
import type { Awaiting } from '../core/game';
import type { AnyFrame } from '../games/games';
import type { SessionHead } from '../games/session';
import type { Summary } from '../games/summary';
import type { LessonPlan } from './lesson';

/** Which of the two a device belongs to. In a team, it is also the student's place. */
export const placeSchema = z.literal([0, 1]);
export type PairPlace = z.infer<typeof placeSchema>;

/** What is done only once both have asked for it. `lot` fixes a team's votes, and `begin` its predictions. */
export type Proposal = 'draw' | 'takeBack' | 'again' | 'lot' | 'begin';

/** `none`: there is no device, since it has yet to join or has left. */
export type Connection = 'connected' | 'dropped' | 'none';

/** The game that a room was opened for, outside any lesson. */
export const matchSchema = z.object({
  id: z.string(),
  /** Each game that is played again swaps the sides. */
  swaps: z.int().min(0),
  /** The game before, which a device may still be showing. */
  before: z.string().optional(),
});
export type Match = z.infer<typeof matchSchema>;

export interface MatchView
  extends Pick<SessionHead, 'id' | 'setup' | 'players'>, Pick<Summary, 'status' | 'round'> {
  connections: Record<Side, Connection>;
  frame: AnyFrame;
  toAct: Side | null;
}

/** What one of the two is told, whenever it changes. */
export interface PairView {
  place: PairPlace;
  other: { name: string; connection: Connection };
  proposal: { kind: Proposal; mine: boolean } | null;
  /** Changes when the team has moved on, so that its desk should be read again. */
  stage: string;
  game: {
    id: string;
    at: number;
    /** Changes when more than new events have come, so that the table should be opened again. */
    edition: string;
    side: Side;
    toAct: Side | null;
  } | null;
}

export interface PairNews {
  /** Whether the room is for friends. */
  friends: boolean;
  pair: PairView | null;
  /** For a friend who has yet to take a side. */
  match: MatchView | null;
  /** For a student who has yet to find a partner: what one of them types. */
  code: string | null;
}

/** A real board or real dice are in one place, so their players share a device. */
export function isForPairs({ kind, opponent, real }: LessonPlan): boolean {
  return opponent === null && !real && (kind === 'lives' || kind === 'refusals');
}

export function sideAt(place: PairPlace, swaps: number): Side {
  return SIDES[(place + swaps) % 2];
}

/** Who moves, throws or chooses next. What falls between rounds is Xin's. */
export function toAct({ awaiting, turn }: { awaiting: Awaiting | null; turn: Side }): Side | null {
  return awaiting === 'coin' || awaiting === 'choice' ? 'white' : awaiting && turn;
}
