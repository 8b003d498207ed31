/** The teacher's marks. They are kept apart from a team's work, which travels to and from kiosks. */
import { z } from 'zod';
import { mix } from '../core/chance';
import { makeCsv, type Separator } from '../formats/csv';
import { idSchema, type Lesson } from './lesson';
import type { Student, Team } from './team';

/** The points that an answer can get. */
export const RUBRIC = [0, 1, 2, 3] as const;
export const MOST_POINTS = 3;
export const COMMENT_LENGTH = 500;

export const pointsSchema = z.int().min(0).max(MOST_POINTS);

/** One student's, in one lesson. */
export const marksSchema = z.object({
  lesson: idSchema,
  team: idSchema,
  student: idSchema,
  /** By the question's id, each with the digest of the text that was read. */
  answers: z.record(idSchema, z.object({ points: pointsSchema, of: z.int() })),
  comment: z.string().max(COMMENT_LENGTH),
  /** Milliseconds since 1970. Of two computers' marks, the later stand. */
  at: z.int(),
});
export type Marks = z.infer<typeof marksSchema>;

export function marksId({ lesson, student }: Pick<Marks, 'lesson' | 'student'>): string {
  return `${lesson} ${student}`;
}

export function textDigest(text: string): number {
  return [...text].reduce((sum, letter) => mix(sum ^ (letter.codePointAt(0) ?? 0)), 0) >>> 0;
}

interface MarkedAnswer {
  question: string;
  text: string;
  /** Missing until it is marked, and again once it is `rewritten`. No answer gets 0. */
  points?: number;
  rewritten: boolean;
}

export interface MarkedStudent {
  team: Team;
  student: Student;
  answers: MarkedAnswer[];
  /** Missing while an answer waits for its points, since a part would pass for the whole. */
  mark?: number;
  comment: string;
}

function markedAnswer({ answers }: Student, question: string, marks?: Marks): MarkedAnswer {
  const text = answers[question]?.trim() ?? '';
  const given = marks?.answers[question];
  const rewritten = text !== '' && given !== undefined && given.of !== textDigest(text);
  return { question, text, rewritten, points: text ? (rewritten ? undefined : given?.points) : 0 };
}

/** By nickname, as in a register. Only the questions that the lesson still asks count. */
export function markedStudents(lesson: Lesson, teams: Team[], all: Marks[]): MarkedStudent[] {
  const questions = lesson.questions.toSorted(
    (a, b) => Number(a.when === 'after') - Number(b.when === 'after'),
  );
  return teams
    .flatMap((team) =>
      team.students.map((student) => {
        const marks = all.find((each) => each.student === student.id);
        const answers = questions.map(({ id }) => markedAnswer(student, id, marks));
        const points = answers.flatMap((answer) => answer.points ?? []);
        // Silence is a 0 only from someone who has handed in, and whose answers were not erased.
        const hasWork = answers.some(({ text }) => text) || (team.finished && student.name !== '');
        const whole = hasWork && answers.length > 0 && points.length === answers.length;
        const mark = whole ? points.reduce((sum, each) => sum + each, 0) : undefined;
        return { team, student, answers, mark, comment: marks?.comment ?? '' };
      }),
    )
    .sort((a, b) => a.student.name.localeCompare(b.student.name, 'en', { numeric: true }));
}

export function simpleGradebookCsv(students: MarkedStudent[], separator?: Separator): string {
  const rows = students.map(({ team, student, answers, mark, comment }) => ({
    name: student.name,
    done: team.finished ? 'yes' : 'no',
    mark,
    outOf: answers.length * MOST_POINTS,
    comment,
  }));
  return makeCsv(['name', 'done', 'mark', 'outOf', 'comment'], rows, false, separator);
}
