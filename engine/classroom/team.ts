import { z } from 'zod';
import { mix } from '../core/chance';
import { setupSchema } from '../games/games';
import {
  answersSchema,
  GROUP_LENGTH,
  NAME_LENGTH,
  nameSchema,
  rootOf,
  type Session,
} from '../games/session';
import {
  everyQuestion,
  FIRST_QUESTION,
  idSchema,
  type Lesson,
  type LessonQuestion,
} from './lesson';
import { ballotSchema } from './vote';

export const MOST_STUDENTS = 4;
export const CODE_DIGITS = 4;
/** Where students play both sides, they may swap and play again. */
export const MOST_LIVES = 2;

export const namesSchema = z
  .array(z.string().trim().min(1).max(NAME_LENGTH))
  .min(1)
  .max(MOST_STUDENTS);

const studentSchema = z.object({
  /** Not the name, which two may share and erasing removes. */
  id: idSchema,
  name: nameSchema,
  /** How many in a hundred. */
  prediction: answersSchema.shape.prediction,
  /** By the question's id. */
  answers: z.record(idSchema, answersSchema.shape.reflection.unwrap()),
  ...ballotSchema.shape,
});
export type Student = z.infer<typeof studentSchema>;

export const teamSchema = z.object({
  id: idSchema,
  lesson: idSchema,
  group: z.string().max(GROUP_LENGTH),
  /** What reopens the team's work at its machine. */
  code: z.string().max(CODE_DIGITS),
  students: z.array(studentSchema).min(1).max(MOST_STUDENTS),
  /** Its lot, its choice or its policy. */
  setup: setupSchema.optional(),
  /** The estate tax that it chose, in per cent. */
  tax: z.int().min(0).max(100).optional(),
  /** From then on, the choice and the predictions stand. */
  begun: z.boolean(),
  finished: z.boolean(),
  /** By the teacher, from the debrief and the gradebook: a false start, or a trial. */
  leftOut: z.boolean().optional(),
  /** How often each field has been changed, by which the later of two copies is known. */
  edits: z.record(z.string(), z.int().min(0)),
  /** When each was last changed. Clocks are often wrong, so it only decides between equal counts. */
  editedAt: z.record(z.string(), z.int()).optional(),
});
export type Team = z.infer<typeof teamSchema>;

export interface TeamWork {
  team: Team;
  /** One for each life or game, in order. */
  sessions: Session[];
}

/** A team's sessions are named after it, so neither can be stored without its link to the other. */
export function lifeIds(team: string): string[] {
  return Array.from({ length: MOST_LIVES }, (_, index) => `${team}.life${index + 1}`);
}

export function teamIdOf(session: string): string | undefined {
  return /^(.+)\.life\d$/su.exec(rootOf(session))?.[1];
}

export function inLesson({ id, lesson }: Pick<Session, 'id' | 'lesson'>): boolean {
  return lesson !== undefined || teamIdOf(id) !== undefined;
}

/** No vowel, and nothing that reads as another sign. */
const LABEL = { letters: 'BCDFGHJKLMNPRTVWXYZ', digits: '2345789' };

/**
 * What a team is called on its own screens and on the projector, such as K472. Kiosks cannot agree
 * on numbers, and the code is a secret, so it comes from the id alone, and never changes.
 */
export function teamLabel({ id }: Pick<Team, 'id'>): string {
  const { letters, digits } = LABEL;
  let hash = [...id].reduce((sum, letter) => mix(sum ^ letter.charCodeAt(0)), 0);
  return [letters, digits, digits, digits]
    .map((signs) => signs[((hash = mix(hash + 1)) >>> 0) % signs.length])
    .join('');
}

/** Those that a lesson asks, then any other that has an answer. One that is not known has no text. */
export function questionsFor(lesson: Lesson, teams: Team[]): LessonQuestion[] {
  const answered = teams
    .flatMap(({ students }) => students.flatMap(({ answers }) => Object.entries(answers)))
    .flatMap(([id, text]) => (text.trim() ? id : []));
  const known = everyQuestion(lesson);
  const unknown = [...new Set(answered)].filter((id) => !known.some((each) => each.id === id));
  return [
    ...known.filter((each) => lesson.questions.includes(each) || answered.includes(each.id)),
    ...unknown.map((id) => ({ id, when: 'after' as const, text: '' })),
  ];
}

export function sameName(a: string, b: string): boolean {
  return a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;
}

/** Those that stand more than once, as first spelt. */
export function repeatedNames(names: string[]): string[] {
  return names.filter((name, place) => {
    const same = (other: string): boolean => sameName(name, other);
    return name !== '' && names.findIndex(same) === place && names.findLastIndex(same) > place;
  });
}

/** A session that was played without a team, as in 0.1.0, is the work of a team of one. */
export function teamOfOne({ id, group, setup, players, lesson }: Session, over: boolean): Team {
  const root = rootOf(id);
  const { prediction, reflection } = lesson ?? {};
  const answers: Student['answers'] = reflection ? { [FIRST_QUESTION]: reflection } : {};
  return {
    id: root,
    lesson: group,
    group,
    code: '',
    students: [{ id: root, name: players.white.name, prediction, answers }],
    setup,
    begun: true,
    finished: over,
    edits: {},
  };
}
