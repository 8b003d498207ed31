import { z } from 'zod';
import { scenarioSchema } from '../citizens/scenario';
import { makeVersioned, parseVersioned } from '../records/versioned';
import { exhibitSchema } from '../settings';

const HEADER = { format: 'citizens-chess-exhibit', version: 1 };

/** What clones a kiosk. The PIN is not in it. */
const fileSchema = z.object({
  sound: z.boolean(),
  exhibit: exhibitSchema,
  /** The scenarios on offer that are not built in. */
  ownScenarios: z
    .array(z.object({ id: z.string().regex(/^[0-9a-f-]{36}$/), content: scenarioSchema }))
    .max(10),
});
export type ExhibitFile = z.infer<typeof fileSchema>;

export function makeExhibitFile(file: ExhibitFile): string {
  return makeVersioned(HEADER, file);
}

export function parseExhibitFile(bytes: Uint8Array): ExhibitFile {
  return parseVersioned(HEADER, 'exhibit settings', fileSchema, bytes);
}
