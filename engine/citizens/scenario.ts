import { z } from 'zod';
import { KINDS } from '../chess/pieces';

/** The most a scenario may hold. Text is measured in characters. */
export const LIMITS = {
  rounds: 99,
  grants: 50,
  /** Of one kind in one grant. */
  pieces: 99,
  dice: 10,
  name: 120,
  label: 120,
  description: 2000,
  questions: 20,
  question: 500,
} as const;

const round = z.int().min(1).max(LIMITS.rounds);

const grantSchema = z.object({
  label: z.string().trim().min(1).max(LIMITS.label),
  round,
  /** The grant comes again this many rounds after each time it is given. */
  every: round.optional(),
  pieces: z.partialRecord(z.enum(KINDS), z.int().min(0).max(LIMITS.pieces)),
});
export type Grant = z.infer<typeof grantSchema>;

/** Which queens tails takes: every one carried over, or only those Xin already owned. */
export const TAILS_TAKES = ['all', 'survivors'] as const;
export type TailsTakes = (typeof TAILS_TAKES)[number];

/** Each of the four rules is off when null or absent. */
export const scenarioSchema = z.object({
  name: z.string().trim().min(1).max(LIMITS.name),
  description: z.string().max(LIMITS.description).optional(),
  questions: z.array(z.string().max(LIMITS.question)).max(LIMITS.questions).optional(),
  rounds: round,
  grants: z.array(grantSchema).max(LIMITS.grants).default([]),
  capturesFromRound: round.nullable().default(null),
  survivorsFromRound: round.nullable().default(null),
  queenCoin: z
    .object({ fromRound: round, tailsTakes: z.enum(TAILS_TAKES).default('all') })
    .nullable()
    .default(null),
  dice: z
    .object({ fromRound: round, count: z.int().min(1).max(LIMITS.dice) })
    .nullable()
    .default(null),
});
export type Scenario = z.infer<typeof scenarioSchema>;
