import { z } from 'zod';
import { scenarioSchema } from '../citizens/scenario';
import type { Content } from '../formats/json';
import { makeVersioned, parseVersioned } from '../formats/versioned';
import { catalogueSchema, checkMessages } from '../languages/catalogue';
import { logosSchema } from './logo';
import { checkFigures } from './real-lives';
import { displaySchema, exhibitSchema, settingsSchema } from './settings';
import { checkBranding, brandingSchema } from './branding';

const FORMAT = 'citizens-chess-exhibit';

/** What clones a kiosk. The PIN is not in it. What is optional is absent from version 1. */
const fileSchema = z.object({
  sound: z.boolean(),
  display: displaySchema.optional(),
  notation: settingsSchema.shape.notation.optional(),
  flatTable: z.boolean().optional(),
  keys: settingsSchema.shape.keys.optional(),
  exhibit: exhibitSchema,
  voice: brandingSchema.optional(),
  realLives: settingsSchema.shape.realLives.optional(),
  ownQuestion: settingsSchema.shape.ownQuestion.optional(),
  hours: settingsSchema.shape.hours.optional(),
  cardLink: settingsSchema.shape.cardLink.optional(),
  /** The scenarios on offer that are not built in. */
  ownScenarios: z
    .array(z.object({ id: z.string().regex(/^[0-9a-f-]{36}$/), content: scenarioSchema }))
    .max(10),
  /** The languages that staff have added or corrected, and with no messages the others on offer. */
  catalogues: z.array(catalogueSchema.omit({ cloned: true })).optional(),
  logos: logosSchema.optional(),
});
export type ExhibitFile = z.infer<typeof fileSchema>;

export function makeExhibitFile(file: Required<ExhibitFile>): string {
  return makeVersioned(FORMAT, file);
}

/** The logos are not decoded here. */
export function parseExhibitFile(content: Content): ExhibitFile {
  const file = parseVersioned(FORMAT, 'exhibit', fileSchema, content);
  if (file.voice) checkBranding(file.voice);
  if (file.realLives) checkFigures(file.realLives);
  for (const { messages } of file.catalogues ?? []) checkMessages(messages);
  return file;
}
