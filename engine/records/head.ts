import { z } from 'zod';
import { editsSchema } from '../core/edits';
import { eventSchema } from '../core/events';
import { timeCodec } from '../formats/time';
import {
  annotationsSchema,
  answersSchema,
  playersSchema,
  realSchema,
  seedSchema,
  TWIN_ROLES,
  type SessionHead,
} from '../games/session';
import { studyEntrySchema } from '../games/study';

/** The suffix of a fork does not count towards the length, so that any fork can be read back. */
const id = z
  .string()
  .regex(/^[^\p{Cc}\p{Cs}]{1,200}(~[0-9a-f]{12})?$/u, 'expected 1 to 200 printable characters');

const at = z.int().min(0);
const count = z.int().min(1);
const lineSchema = z.object({ takeBack: count, at, events: z.array(eventSchema) });

/**
 * The optional fields of a session file, both ways: decoding imports them and encoding exports
 * them. A field added to `SessionHead` does not compile until it has a line here.
 */
export const headSchema = z
  .object({
    id,
    players: playersSchema,
    unaided: z.boolean(),
    seed: seedSchema,
    startedAt: timeCodec,
    updatedAt: timeCodec,
    seconds: z.number().min(0).max(1e9),
    ...annotationsSchema.shape,
    branchedFrom: z.object({ id, at }),
    twin: z.object({ id, role: z.enum(TWIN_ROLES) }),
    tookBack: z.object({
      count,
      at,
      lines: z.array(lineSchema).optional(),
      id: id.optional(),
      formerIds: z.array(id).optional(),
    }),
    edits: z
      .object({
        group: editsSchema(z.string()),
        notes: editsSchema(z.string()),
        starred: editsSchema(z.boolean()),
      })
      .partial(),
    study: z.array(studyEntrySchema),
    real: realSchema,
    lesson: answersSchema,
  } satisfies Record<Exclude<keyof SessionHead, 'setup'>, z.ZodType>)
  .partial();
export type FileHead = z.output<typeof headSchema>;
