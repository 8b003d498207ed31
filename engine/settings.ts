import { z } from 'zod';
import { DEFAULT_SCENARIO } from './citizens/scenarios';
import { DEFAULT_LEVELS, levelSchema } from './players/levels';
import { MAX_COMPARED } from './simulation/tally';

export const LANGUAGES = ['en', 'es', 'fr'] as const;
export const languageSchema = z.enum(LANGUAGES);
export type Language = z.infer<typeof languageSchema>;

export const EXHIBIT_LIMITS = { leastIdle: 10, mostIdle: 900, title: 60, introduction: 240 };

/** What staff decide about an exhibit, and can copy to another. */
export const exhibitSchema = z.object({
  games: z
    .array(z.enum(['citizens', 'bartleby']))
    .min(1)
    .max(2),
  /** Scenario ids. The first opens a visit. */
  scenarios: z.array(z.string().max(100)).min(1).max(MAX_COMPARED),
  level: levelSchema,
  idleSeconds: z.int().min(EXHIBIT_LIMITS.leastIdle).max(EXHIBIT_LIMITS.mostIdle),
  /** The first is the one each visit starts in. */
  languages: z.array(languageSchema).min(1).max(LANGUAGES.length),
  title: z.partialRecord(languageSchema, z.string().max(EXHIBIT_LIMITS.title)),
  introduction: z.partialRecord(languageSchema, z.string().max(EXHIBIT_LIMITS.introduction)),
});
export type ExhibitSettings = z.infer<typeof exhibitSchema>;

export const settingsSchema = z.object({
  sound: z.boolean(),
  /** Whether Xin's dice roll without a tap. */
  autoRoll: z.boolean(),
  language: languageSchema,
  highContrast: z.boolean(),
  largeText: z.boolean(),
  reducedMotion: z.boolean(),
  lowReach: z.boolean(),
  /** Starts as an exhibit even without `--kiosk`. */
  alwaysExhibit: z.boolean(),
  startAtLogin: z.boolean(),
  exhibit: exhibitSchema,
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  sound: true,
  autoRoll: false,
  language: 'en',
  highContrast: false,
  largeText: false,
  reducedMotion: false,
  lowReach: false,
  alwaysExhibit: false,
  startAtLogin: false,
  exhibit: {
    games: ['citizens', 'bartleby'],
    scenarios: [DEFAULT_SCENARIO, 'born-wealthy'],
    level: DEFAULT_LEVELS.entropy,
    idleSeconds: 90,
    languages: [...LANGUAGES],
    title: {},
    introduction: {},
  },
};
