/** What visitors are asked at the start of a visit, and again at its end. */
import { z } from 'zod';
import { languageSchema } from '../languages/languages';

export const QUESTION_LIMITS = { text: 100, choice: 40, leastChoices: 2, mostChoices: 4 };

export const ASKINGS = ['before', 'after'] as const;
export type Asking = (typeof ASKINGS)[number];

/** To our own question, "What decides who wins?" */
export const USUAL_CHOICES = ['start', 'moves', 'luck'] as const;

export interface Wording {
  text: string;
  choices: string[];
}

const wording = (text: z.ZodString, choice: z.ZodString): z.ZodType<Wording, Wording> =>
  z.object({
    text,
    choices: z.array(choice).min(QUESTION_LIMITS.leastChoices).max(QUESTION_LIMITS.mostChoices),
  });
const typed = (most: number): z.ZodString => z.string().max(most).regex(/\S/);

/** The museum's question, by language. Each language has the same choices in the same order. */
export const ownQuestionSchema = z
  .record(
    languageSchema,
    wording(typed(QUESTION_LIMITS.text), typed(QUESTION_LIMITS.choice)).refine(
      ({ choices }) => new Set(choices).size === choices.length,
      'the choices must differ',
    ),
  )
  .refine(
    (all) => new Set(Object.values(all).map(({ choices }) => choices.length)).size === 1,
    'every language needs the same number of choices',
  );
export type Wordings = z.infer<typeof ownQuestionSchema>;

/** A question as it stood when it was asked. It is stored once and never changed. */
export const askedSchema = z.object({
  /** Ours, ours in the museum's words, or the museum's own. */
  kind: z.enum(['usual', 'reworded', 'own']),
  wordings: z.record(languageSchema, wording(z.string(), z.string())),
});
export type Asked = z.infer<typeof askedSchema>;

export const answerSchema = z.object({
  when: z.enum(ASKINGS),
  /** The id of what was asked. */
  question: z.string(),
  own: z.boolean(),
  language: languageSchema,
  /** Its place in the wording, from 0, wherever it stood on the screen. */
  choice: z
    .int()
    .min(0)
    .max(QUESTION_LIMITS.mostChoices - 1),
});
export type Answer = z.infer<typeof answerSchema>;

/** Whether two are one question: no language has two wordings, though either may have more languages. */
export function isSameQuestion(a: Asked, b: Asked): boolean {
  if (a.kind !== b.kind) return false;
  if (a.kind === 'usual') return true;
  const shared = Object.keys(a.wordings).filter((language) => language in b.wordings);
  const words = ({ text, choices }: Wording): string => JSON.stringify([text, choices]);
  return (
    shared.length > 0 && shared.every((code) => words(a.wordings[code]) === words(b.wordings[code]))
  );
}
