/** What a reviewer adds to a session's moves: comments, arrows and variations. */
import { z } from 'zod';
import { editsSchema } from '../core/edits';
import { eventSchema } from '../core/events';
import { BETWEEN, versions } from './session';

export const COMMENT_LENGTH = 1000;

/**
 * How many events led to a position, and a digest of them, so it means the same on every line and
 * in every copy. The position that a round opens with adds `+` and the round.
 */
const moment = z.string().regex(/^\d{1,6}-[0-9a-f]{1,8}(\+\d{1,2})?$/);

/** As in PGN: `Be2e4,Rd5` is a blue arrow and a red circle. */
const arrows = z
  .string()
  .refine((text) => !text || text.split(',').every((it) => /^[BRYG]([a-h][1-8]){1,2}$/.test(it)), {
    error: 'expected arrows such as Be2e4,Rd5',
  });

const commentSchema = z.object({
  kind: z.literal('comment'),
  moment,
  value: versions(COMMENT_LENGTH, BETWEEN.texts),
});
const arrowsSchema = z.object({ kind: z.literal('arrows'), moment, value: arrows });

export const remarkSchema = z.discriminatedUnion('kind', [commentSchema, arrowsSchema]);
export type Remark = z.infer<typeof remarkSchema>;

/** Each is edited and merged on its own. One that was removed stays, empty, so that the removal lasts. */
export const studyEntrySchema = z.discriminatedUnion('kind', [
  commentSchema.extend({ edits: editsSchema(commentSchema.shape.value).optional() }),
  arrowsSchema.extend({ edits: editsSchema(arrows).optional() }),
  z.object({
    kind: z.literal('variation'),
    moment,
    events: z.array(eventSchema),
    /** Whether it is kept. */
    value: z.boolean(),
    edits: editsSchema(z.boolean()).optional(),
  }),
]);
export type StudyEntry = z.infer<typeof studyEntrySchema>;
