import { z } from 'zod';

const timeSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

/** Monday first. Null is a closed day. A day that closes no later than it opens runs past midnight. */
export const hoursSchema = z
  .array(z.object({ opens: timeSchema, closes: timeSchema }).nullable())
  .length(7);
export type Hours = z.infer<typeof hoursSchema>;
