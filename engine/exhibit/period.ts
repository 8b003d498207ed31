/** The days that staff ask about. Each is a local date, as 2026-12-25, so no time zone has a say. */
import { z } from 'zod';

/** Both ends count. One that is left out is open. */
export const periodSchema = z.object({ from: z.iso.date(), to: z.iso.date() }).partial();
export type Period = z.infer<typeof periodSchema>;
