import { z } from 'zod';

/** A machine's part in a class, which outlasts a power cut. */
export const stationSchema = z.object({
  locked: z.boolean().default(false),
  /** The lesson that students work on here, and the team that is at work. */
  lesson: z.string().nullable().default(null),
  team: z.string().nullable().default(null),
  /** The teacher chose that lesson here, so a folder that hands out another is not followed. */
  pinned: z.boolean().default(false),
  /** The class folder: where it last was, and the mark by which it is known anywhere. */
  folder: z.object({ path: z.string(), mark: z.string() }).nullable().default(null),
  /** A teacher's machine gathers from the folder. Any other leaves its work there. */
  gathers: z.boolean().default(false),
  /** The lesson that this machine put in the folder, and keeps up to date. */
  handedOut: z.string().nullable().default(null),
});
export type Station = z.infer<typeof stationSchema>;
