/** One line of an exhibit's health, as the staff screen and `status` tell it. */
import type { MessageKey } from '../languages/english';

type Told = MessageKey extends infer Key
  ? Key extends `health.${infer Rest}`
    ? Rest
    : never
  : never;
type Subject = Told extends infer Key
  ? Key extends `${infer Name}.${string}`
    ? Name
    : never
  : never;

/** `idle` is neither good nor bad: not in use, or too early to say. */
export type Level = 'ok' | 'idle' | 'attention';

export interface Finding {
  subject: Subject;
  level: Level;
  /** Its message is `health.` and this. One that needs attention says what to do. */
  code: Told;
  at?: number;
  count?: number;
  languages?: string[];
}

/** The values of a finding's message, as `language` writes them. */
export function findingValues(
  { at = 0, count = 0, languages = [] }: Finding,
  language: string,
): { time: string; count: number; languages: string } {
  const names = new Intl.DisplayNames(language, { type: 'language' });
  return {
    time: new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }).format(at),
    count,
    languages: new Intl.ListFormat(language).format(
      languages.map((code) => names.of(code) ?? code),
    ),
  };
}
