import { z } from 'zod';
import { optionsSchema } from '../bartleby/story';
import { rulesKey } from '../citizens/identity';
import { scenarioSchema } from '../citizens/scenario';
import { canonical } from '../formats/canonical';
import { gameWith } from '../games/bartleby';
import type { Setup } from '../games/games';
import { lifeIn } from '../games/lives';
import { GROUP_LENGTH, realSchema, seedSchema } from '../games/session';
import { levelSchema } from '../players/levels';
import { MAX_COMPARED } from '../simulation/tally';

export const QUESTION_LENGTH = 500;
export const MOST_QUESTIONS = 8;
export const TITLE_LENGTH = 80;
/** The id of the one question of a lesson from 0.1.0. */
export const FIRST_QUESTION = 'q1';

export const idSchema = z.string().min(1).max(220);
const textSchema = z.string().trim().min(1).max(QUESTION_LENGTH);

/** All that 0.1.0 knew of a lesson. */
export const plainLessonSchema = z.object({
  group: z.string().trim().min(1).max(GROUP_LENGTH),
  scenarios: z.array(scenarioSchema).min(1).max(MAX_COMPARED),
  /** The level that plays the other side, or null where students play both. */
  opponent: levelSchema.nullable(),
  /** With one, every team meets the same coins and dice. */
  seed: seedSchema.nullable(),
  /** Whether a team is given its start by lot instead of choosing. */
  byLot: z.boolean(),
  question: textSchema,
});
type PlainLesson = z.infer<typeof plainLessonSchema>;

/** Answers are kept by `id`, so a question can be reworded or moved. */
const questionSchema = z.object({
  id: idSchema,
  when: z.enum(['before', 'after']),
  text: textSchema,
});
export type LessonQuestion = z.infer<typeof questionSchema>;

const planFields = plainLessonSchema.omit({ question: true }).extend({
  title: z.string().trim().max(TITLE_LENGTH).default(''),
  /** `refusals` is Bartleby Chess. */
  kind: z.enum(['lives', 'budget', 'society', 'refusals']).default('lives'),
  /** A budget or a society starts from the first. */
  scenarios: z.array(scenarioSchema).max(MAX_COMPARED).default([]),
  readings: z.array(optionsSchema).max(2).default([]),
  /** In pawns. */
  budget: z.int().min(0).max(999).default(0),
  questions: z.array(questionSchema).max(MOST_QUESTIONS),
  /** In a lesson of lives: students vote on a rule before they know their start, and again after. */
  vote: z.boolean().optional(),
  /** Teams throw their own coin and dice, or play at real boards as well. */
  real: realSchema.optional(),
  /** The ready lesson that it began as. */
  ready: z.string().max(40).optional(),
});

/** A teacher's set-up. It holds whole scenarios, so it needs nothing else on the kiosk it travels to. */
export type LessonPlan = z.infer<typeof planFields>;

export const planSchema = planFields
  .refine(({ kind, scenarios }) => kind === 'refusals' || scenarios.length > 0, {
    path: ['scenarios'],
  })
  .refine(({ kind, readings }) => kind !== 'refusals' || readings.length > 0, {
    path: ['readings'],
  })
  .refine(({ real, kind, opponent }) => real !== 'board' || (kind === 'lives' && !opponent), {
    path: ['real'],
  });

/** One run of a plan. `run` orders a group's lessons, which clocks cannot be trusted to do. */
export const lessonSchema = planSchema.safeExtend({
  id: idSchema,
  run: z.int().min(0).max(1e6),
  /** No longer asked. They are kept for their answers, which may still be on a kiosk. */
  removedQuestions: z.array(questionSchema).optional(),
  /** The run was given other rules, under another id. This version is kept for the work done in it. */
  outdated: z.boolean().optional(),
});
export type Lesson = z.infer<typeof lessonSchema>;

/** In 0.1.0 a group had one lesson, known by the group's name. Every field it had stays readable. */
export function fromPlain(plain: PlainLesson): Lesson {
  return {
    ...plain,
    id: plain.group,
    run: 0,
    title: '',
    kind: 'lives',
    readings: [],
    budget: 0,
    questions: [{ id: FIRST_QUESTION, when: 'after', text: plain.question }],
  };
}

export const storedLessonSchema = z.union([lessonSchema, plainLessonSchema.transform(fromPlain)]);

/** Whether work done under one plan means the same under the other. */
export function sameRules(a: LessonPlan, b: LessonPlan): boolean {
  const rules = ({
    kind,
    scenarios,
    readings,
    budget,
    opponent,
    seed,
    byLot,
    vote = false,
    real,
  }: LessonPlan): string =>
    canonical([
      kind,
      scenarios.map(rulesKey),
      readings,
      budget,
      opponent,
      seed,
      byLot,
      vote,
      real ?? null,
    ]);
  return rules(a) === rules(b);
}

export function everyQuestion({ questions, removedQuestions = [] }: Lesson): LessonQuestion[] {
  return [...questions, ...removedQuestions];
}

/** With every question that it had `before`, and asks no longer, put aside. */
export function withRemoved({ removedQuestions = [], ...lesson }: Lesson, before: Lesson): Lesson {
  const known = [...everyQuestion(before), ...removedQuestions].filter(({ text }) => text);
  const removed = new Map(known.map((question) => [question.id, question]));
  for (const { id } of lesson.questions) removed.delete(id);
  return { ...lesson, ...(removed.size > 0 && { removedQuestions: [...removed.values()] }) };
}

/** Students decide and the computer moves, so their ways of choosing are compared, and not their play. */
export function isOfChoices({ kind, scenarios, opponent, real }: LessonPlan): boolean {
  return kind === 'lives' && opponent !== null && !real && scenarios.every(({ offers }) => offers);
}

export function hasVote({ kind, vote }: LessonPlan): boolean {
  return kind === 'lives' && vote === true;
}

/** What a team may be given, choose from or, in a budget challenge, build on. */
export function startsOf({ kind, scenarios, readings }: LessonPlan): Setup[] {
  if (kind === 'refusals') return readings.map(gameWith);
  return (kind === 'lives' ? scenarios : scenarios.slice(0, 1)).map(lifeIn);
}

/** Policies and taxes are compared on the same luck, also where the teacher chose no seed. */
export function sharedSeedOf({ seed }: LessonPlan): number {
  return seed ?? 1;
}
