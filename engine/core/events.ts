import { z } from 'zod';
import { KINDS, SIDES } from '../chess/pieces';

export const COIN_FACES = ['heads', 'tails'] as const;
export type CoinFace = (typeof COIN_FACES)[number];

export const DIE_FACES = 6;

const face = z.int().min(1).max(DIE_FACES);

/** A die's face or a coin's. */
export type Roll = number | CoinFace;

/** Null for no offer. It has room for the longest label, numbered. */
export const offerName = z.string().min(1).max(200).nullable();

export const ROUND_ENDS = [
  'checkmate',
  'no-move',
  'dice',
  'bare-kings',
  'repetition',
  'fifty-moves',
  'agreement',
] as const;
export type RoundEnd = (typeof ROUND_ENDS)[number];

const counts = z.partialRecord(z.enum(KINDS), z.int().min(0).max(99));

/** A whole round, played at a real board. */
export const roundEventSchema = z.object({
  type: z.literal('round'),
  end: z.enum(ROUND_ENDS),
  winner: z.enum(['xin', 'entropy']).nullable().default(null),
  captured: counts,
  survivors: counts,
});
export type RoundEvent = z.infer<typeof roundEventSchema>;

/** People threw it themselves, and said what fell. */
const entered = z.literal(true).optional();

export const throwSchemas = [
  z.object({ type: z.literal('dice'), values: z.array(face).min(1), entered }),
  z.object({ type: z.literal('coin'), face: z.enum(COIN_FACES), entered }),
  z.object({
    type: z.literal('refusals'),
    rolls: z.record(z.string(), z.union([face, z.enum(COIN_FACES)])),
    entered,
  }),
] as const;

/** The shape of an event. Whether it is allowed when it comes is for the game to judge. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    move: z.string().min(1).max(16),
    by: z.literal('computer').optional(),
  }),
  ...throwSchemas,
  roundEventSchema,
  z.object({ type: z.literal('choice'), offer: offerName }),
  z.object({ type: z.literal('draw') }),
  z.object({ type: z.literal('resign'), side: z.enum(SIDES) }),
]);
export type GameEvent = z.infer<typeof eventSchema>;

export function isEnteredThrow(event: GameEvent | null | undefined): boolean {
  return !!event && 'entered' in event && event.entered === true;
}
