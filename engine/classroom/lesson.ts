import { z } from 'zod';
import { scenarioSchema } from '../citizens/scenario';
import { levelSchema } from '../players/levels';
import { GROUP_LENGTH, seedSchema } from '../session';
import { MAX_COMPARED } from '../simulation/tally';

export const QUESTION_LENGTH = 500;

/** A teacher's set-up. It holds whole scenarios, so it needs nothing else on the kiosk it travels to. */
export const lessonSchema = z.object({
  group: z.string().trim().min(1).max(GROUP_LENGTH),
  scenarios: z.array(scenarioSchema).min(1).max(MAX_COMPARED),
  /** The level that plays Entropy, or null for students in pairs. */
  opponent: levelSchema.nullable(),
  /** With one, every student meets the same coins and dice. */
  seed: seedSchema.nullable(),
  /** Whether a student is given a scenario by lot instead of choosing. */
  byLot: z.boolean(),
  question: z.string().trim().min(1).max(QUESTION_LENGTH),
});
export type Lesson = z.infer<typeof lessonSchema>;
