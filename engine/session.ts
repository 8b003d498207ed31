import { z } from 'zod';
import type { Side } from './chess/pieces';
import type { GameEvent } from './events';
import type { Setup } from './games';
import { DEFAULT_LEVELS, levelSchema, type Level } from './players/levels';
import { MAX_SEED } from './seed';

export const NAME_LENGTH = 40;
export const GROUP_LENGTH = 60;
export const NOTES_LENGTH = 5000;

const playerSchema = z.object({
  /** Empty for someone who gave none. */
  name: z.string().trim().max(NAME_LENGTH).default(''),
  /** Set when the computer plays this side. */
  level: levelSchema.optional(),
});
export type Player = z.infer<typeof playerSchema>;

export const playersSchema = z.object({ white: playerSchema, black: playerSchema });
export type Players = z.infer<typeof playersSchema>;

export function withoutNames({ white, black }: Players): Players {
  return { white: { ...white, name: '' }, black: { ...black, name: '' } };
}

/** The level at which the computer plays a side, or stands in for its player, unless told otherwise. */
export function defaultLevel(side: Side): Level {
  return side === 'white' ? DEFAULT_LEVELS.xin : DEFAULT_LEVELS.entropy;
}

export const seedSchema = z.int().min(0).max(MAX_SEED);

/** What a reviewer may change about a session. */
export const annotationsSchema = z.object({
  group: z.string().trim().max(GROUP_LENGTH),
  notes: z.string().max(NOTES_LENGTH),
  starred: z.boolean(),
});

export const REFLECTION_LENGTH = 2000;

/** What a student said in a lesson: the chance they gave themselves in per cent, and their answer. */
export const answersSchema = z.object({
  prediction: z.int().min(0).max(100).optional(),
  reflection: z.string().max(REFLECTION_LENGTH).optional(),
});

/** Everything known about a session apart from what happened in it. */
export interface SessionHead extends z.infer<typeof annotationsSchema> {
  id: string;
  setup: Setup;
  players: Players;
  /** Decides the chance still to come. What has been drawn is in the events. */
  seed: number;
  /** Milliseconds since 1970. */
  startedAt: number;
  updatedAt: number;
  /** Time spent playing, without long breaks. */
  seconds: number;
  /** For a "what if": the session it branched from, and after how many events. */
  branchedFrom?: { id: string; at: number };
  /** Present when the session was played in a lesson. */
  lesson?: z.infer<typeof answersSchema>;
}

export interface Session extends SessionHead {
  events: GameEvent[];
}

/** A session that starts at `now`, with nothing said about it yet. */
export function newSession(
  fields: Pick<Session, 'id' | 'setup' | 'players' | 'seed'> & Partial<Session>,
  now: number,
): Session {
  const blank = { group: '', notes: '', starred: false, seconds: 0, events: [] };
  return { ...blank, startedAt: now, updatedAt: now, ...fields };
}
