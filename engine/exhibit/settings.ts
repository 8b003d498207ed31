import { z } from 'zod';
import { DEFAULT_SCENARIO } from '../citizens/scenarios';
import { SEPARATORS } from '../formats/csv';
import { GAME_NAMES } from '../games/games';
import { languageSchema } from '../languages/languages';
import { DEFAULT_LEVELS, levelSchema } from '../players/levels';
import { MAX_COMPARED } from '../simulation/tally';
import { NO_BRANDING, brandingSchema } from './branding';
import { taughtKeysSchema } from './keypad';
import { ownQuestionSchema } from './questions';
import { linkSchema } from './card';
import { hoursSchema } from './hours';
import { ownFiguresSchema } from './real-lives';

export const EXHIBIT_LIMITS = {
  leastIdle: 10,
  mostIdle: 900,
  title: 120,
  introduction: 320,
  languages: 12,
};

/** What staff decide about an exhibit, and can copy to another. */
export const exhibitSchema = z.object({
  games: z.array(z.enum(GAME_NAMES)).min(1).max(GAME_NAMES.length),
  /** Scenario ids. The first opens a visit. */
  scenarios: z.array(z.string().max(100)).min(1).max(MAX_COMPARED),
  /** Whether the menu offers a life of choices. */
  choices: z.boolean().optional(),
  /** Whether a touch on the attract loop begins a life of choices, and not the visit. */
  opensWithChoices: z.boolean().optional(),
  level: levelSchema,
  idleSeconds: z.int().min(EXHIBIT_LIMITS.leastIdle).max(EXHIBIT_LIMITS.mostIdle),
  /** The first is the one each visit starts in. */
  languages: z.array(languageSchema).min(1).max(EXHIBIT_LIMITS.languages),
  title: z.record(languageSchema, z.string().max(EXHIBIT_LIMITS.title)),
  introduction: z.record(languageSchema, z.string().max(EXHIBIT_LIMITS.introduction)),
});
export type ExhibitSettings = z.infer<typeof exhibitSchema>;

export const displaySchema = z.object({
  highContrast: z.boolean(),
  largeText: z.boolean(),
  reducedMotion: z.boolean(),
  lowReach: z.boolean(),
});
export const DISPLAY_SWITCHES = displaySchema.keyof().options;

export const settingsSchema = z.object({
  sound: z.boolean(),
  /** Whether Xin's dice roll without a tap. */
  autoRoll: z.boolean(),
  language: languageSchema,
  /** How a piece is written in a move. */
  notation: z.enum(['figurines', 'letters']),
  ...displaySchema.shape,
  /** Starts as an exhibit even without `--kiosk`. */
  alwaysExhibit: z.boolean(),
  startAtLogin: z.boolean(),
  /** Staff opened the exhibit and have not left or quit it, so the next start returns to it. */
  exhibitLeftOpen: z.boolean(),
  /** The id of the display that shows the wall. */
  wallDisplay: z.number().nullable(),
  /** Null never rests. */
  hours: hoursSchema.nullable(),
  cardLink: linkSchema.nullable(),
  /** The system's name for the printer of cards. */
  printer: z.string().min(1).max(500).nullable(),
  /** The screen lies flat, and in an exhibit two players sit across it. */
  flatTable: z.boolean(),
  keys: taughtKeysSchema,
  /** For CSV. Null follows the computer's region. */
  separator: z.enum(SEPARATORS).nullable(),
  exhibit: exhibitSchema,
  voice: brandingSchema,
  /** Null shows the American figures. */
  realLives: ownFiguresSchema.nullable(),
  /** Asked after ours, both times. */
  ownQuestion: ownQuestionSchema.nullable(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  sound: true,
  autoRoll: false,
  language: 'en',
  notation: 'figurines',
  highContrast: false,
  largeText: false,
  reducedMotion: false,
  lowReach: false,
  alwaysExhibit: false,
  startAtLogin: false,
  exhibitLeftOpen: false,
  wallDisplay: null,
  hours: null,
  cardLink: null,
  printer: null,
  flatTable: false,
  keys: {},
  separator: null,
  voice: NO_BRANDING,
  realLives: null,
  ownQuestion: null,
  exhibit: {
    games: [...GAME_NAMES],
    scenarios: [DEFAULT_SCENARIO, 'born-wealthy'],
    level: DEFAULT_LEVELS.entropy,
    idleSeconds: 90,
    languages: ['en', 'es', 'fr'],
    title: {},
    introduction: {},
  },
};
