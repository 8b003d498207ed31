import { z } from 'zod';

export const settingsSchema = z.object({
  sound: z.boolean(),
  /** Whether Xin's dice roll without a tap. */
  autoRoll: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = { sound: true, autoRoll: false };
