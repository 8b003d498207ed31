import { z } from 'zod';

/** Weakest first. */
export const LEVELS = ['random', 'novice', 'casual', 'club', 'master'] as const;
export const levelSchema = z.enum(LEVELS);
export type Level = z.infer<typeof levelSchema>;

export const DEFAULT_LEVELS: { xin: Level; entropy: Level } = { xin: 'casual', entropy: 'novice' };
