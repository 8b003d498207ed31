import {
  ownQuestionSchema,
  QUESTION_LIMITS,
  type Wording,
  type Wordings,
} from '../../../../engine/exhibit/questions';
import type { Language } from '../../../../engine/languages/languages';

/** By language, the question and then a line for each choice that it could have. */
export type Draft = Record<Language, string[]>;

export function linesOf(wording: Wording | undefined): string[] {
  const lines = wording ? [wording.text, ...wording.choices] : [];
  return Array.from({ length: 1 + QUESTION_LIMITS.mostChoices }, (_, at) => lines[at] ?? '');
}

function written(draft: Draft): [Language, string[]][] {
  return Object.entries(draft)
    .map(([code, lines]): [Language, string[]] => [code, lines.map((line) => line.trim())])
    .filter(([, lines]) => lines.some(Boolean));
}

const wordingOf = ([text, ...choices]: string[]): Wording => ({
  text,
  choices: choices.filter(Boolean),
});

/** Null if nothing is written. */
export function wordingsOf(draft: Draft): Wordings | null {
  const all = written(draft).map(([code, lines]) => [code, wordingOf(lines)]);
  return all.length > 0 ? Object.fromEntries(all) : null;
}

/** A language that is unfinished, or fills other lines than the first does, which would cross their answers. */
export function faultIn(draft: Draft): Language | undefined {
  const all = written(draft);
  return all.find(
    ([code, lines]) =>
      !ownQuestionSchema.safeParse({ [code]: wordingOf(lines) }).success ||
      lines.some((line, at) => !line !== !all[0][1][at]),
  )?.[0];
}
