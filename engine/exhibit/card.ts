/** What a visitor keeps of a visit. It has no field that could hold a name. */
import { z } from 'zod';
import { KINDS } from '../chess/pieces';

export const MAX_LINK = 200;

/** What the card's QR code leads to. The app itself never opens it. */
export const linkSchema = z.url({ protocol: /^https?$/, hostname: /\./ }).max(MAX_LINK);

const count = z.int().min(0).max(10_000);

export const cardSchema = z.object({
  /** The visitor's, and then their twin's if there is one. The army stands beside the king. */
  lives: z
    .array(z.object({ army: z.record(z.enum(KINDS), count), won: z.boolean(), round: count }))
    .min(1)
    .max(2),
  /** Only one that was played out. The counts are winners in a hundred. */
  change: z
    .object({ words: z.string().max(1000), before: count.optional(), after: count })
    .optional(),
});
export type Card = z.infer<typeof cardSchema>;
