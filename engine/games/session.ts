import { z } from 'zod';
import type { Side } from '../chess/pieces';
import type { Edits } from '../core/edits';
import type { GameEvent } from '../core/events';
import { MAX_SEED } from '../core/seed';
import { withoutBidiControls } from '../formats/typed-text';
import { DEFAULT_LEVELS, levelSchema, type Level } from '../players/levels';
import type { Setup } from './games';
import type { StudyEntry } from './study';

export const NAME_LENGTH = 40;
export const GROUP_LENGTH = 60;
export const NOTES_LENGTH = 5000;

/** What stands between versions that a merge has kept. A limit on length applies to each. */
export const BETWEEN = { names: ' / ', texts: '\n\n—\n\n' };

export function versions(longest: number, between: string): z.ZodString {
  return z.string().refine((text) => text.split(between).every(({ length }) => length <= longest), {
    error: `Too big: expected string to have <=${longest} characters`,
  });
}

export const nameSchema = z
  .string()
  .overwrite(withoutBidiControls)
  .trim()
  .pipe(versions(NAME_LENGTH, BETWEEN.names));

const playerSchema = z.object({
  /** Empty for someone who gave none. */
  name: nameSchema.default(''),
  /** Set when the computer plays this side. */
  level: levelSchema.optional(),
});
export type SessionPlayer = z.infer<typeof playerSchema>;

export const playersSchema = z.object({ white: playerSchema, black: playerSchema });
export type Players = z.infer<typeof playersSchema>;

export function twoPeople({ white, black }: Players): boolean {
  return !white.level && !black.level;
}

/** A session with a computer player always has its help, whatever a file says. */
export function isUnaided({ players, unaided }: Pick<SessionHead, 'players' | 'unaided'>): boolean {
  return unaided === true && twoPeople(players);
}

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
  group: z.string().trim().pipe(versions(GROUP_LENGTH, BETWEEN.names)),
  notes: versions(NOTES_LENGTH, BETWEEN.texts),
  starred: z.boolean(),
});
export type Annotations = z.infer<typeof annotationsSchema>;

export const REFLECTION_LENGTH = 2000;

/** What a student without a team said: the chance they gave themselves in per cent, and their answer. */
export const answersSchema = z.object({
  prediction: z.int().min(0).max(100).optional(),
  reflection: versions(REFLECTION_LENGTH, BETWEEN.texts).optional(),
});
export type Answers = z.infer<typeof answersSchema>;

/** A line that was taken back: the first `at` events of the line that is kept, and then its own. */
export interface Line {
  /** Which of the session's take-backs left it, from 1. */
  takeBack: number;
  at: number;
  events: GameEvent[];
}

/** A session's part in a pair: a life, the computer that plays beside it, or one of two people racing. */
export const TWIN_ROLES = ['original', 'computer', 'first-racer', 'second-racer'] as const;

/** What people bring to a session: their own coin and dice, or those and a board as well. */
export const realSchema = z.enum(['dice', 'board']);
export type Real = z.infer<typeof realSchema>;

/** Everything known about a session apart from the events of the line that is kept. */
export interface SessionHead extends Annotations {
  id: string;
  setup: Setup;
  players: Players;
  /** Whether two people have put away Hint and the computer's playing for them. */
  unaided?: boolean;
  /** Decides the chance still to come. What has been drawn is in the events. */
  seed: number;
  /** Milliseconds since 1970. */
  startedAt: number;
  updatedAt: number;
  /** Time spent playing, without long breaks. */
  seconds: number;
  /** For a "what if": the session it branched from, and after how many events. */
  branchedFrom?: { id: string; at: number };
  /** The same life from the other start, and this session's own part in the pair. */
  twin?: { id: string; role: (typeof TWIN_ROLES)[number] };
  /** How many take-backs there were, how many events the latest left, and what they took. */
  tookBack?: {
    count: number;
    at: number;
    lines?: Line[];
    /** From release 0.2.0, where each line had an id: that of the last, and of the others. */
    id?: string;
    formerIds?: string[];
  };
  edits?: { [Name in keyof Annotations]?: Edits<Annotations[Name]> };
  /** Comments, arrows and variations. */
  study?: StudyEntry[];
  /** Only with it are entered throws accepted, and only with `board` entered rounds. */
  real?: Real;
  /** Present when the session was played in a lesson. */
  lesson?: Answers;
}

export interface Session extends SessionHead {
  events: GameEvent[];
}

export const FORK_DIGITS = 12;
const FORK_SUFFIX = new RegExp(`(?<=.)~[0-9a-f]{${FORK_DIGITS}}$`, 'su');

/** The id that a session shares with its forks. */
export function rootOf(id: string): string {
  return id.replace(FORK_SUFFIX, '');
}

/** A session that starts at `now`, with nothing said about it yet. */
export function newSession(
  fields: Pick<Session, 'id' | 'setup' | 'players' | 'seed'> & Partial<Session>,
  now: number,
): Session {
  const blank = { group: '', notes: '', starred: false, seconds: 0, events: [] };
  return { ...blank, startedAt: now, updatedAt: now, ...fields };
}
