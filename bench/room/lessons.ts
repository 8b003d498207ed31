import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { STARTS } from '../../engine/citizens/account/starts';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import type { LessonPlan } from '../../engine/classroom/lesson';
import type { RoomView } from '../../engine/classroom/room';
import { DEFAULT_LEVELS } from '../../engine/players/levels';
import { ask, launch, ourApp, type Running } from '../app/launch';

const american = BUILT_IN[DEFAULT_SCENARIO];

export const KINDS = {
  choices: { scenarios: STARTS.map((start) => BUILT_IN[`choices-${start}`]) },
  lives: { scenarios: [american, BUILT_IN['born-wealthy']] },
  budget: { kind: 'budget', scenarios: [american], budget: 12, byLot: false },
  society: { kind: 'society', scenarios: [american], byLot: false },
  refusals: { kind: 'refusals', readings: [{ chance: 'die', strikeInPlace: false }] },
} satisfies Record<string, Partial<LessonPlan>>;
export type Kind = keyof typeof KINDS;

export interface Door {
  port: number;
  code: string;
}

function lessonOf(kind: Kind): { id: string; [field: string]: unknown } {
  const questions = [{ id: 'why', when: 'after', text: 'What decided it?' }];
  const plan = { group: kind, opponent: DEFAULT_LEVELS.entropy, seed: null, byLot: true };
  return { ...plan, questions, ...KINDS[kind], id: randomUUID(), run: 1 };
}

/** Only `--room` keeps a room to loopback, and it needs a lesson to be there already. */
export async function prepare(folder: string): Promise<void> {
  const first = await launch(ourApp(folder));
  await ask(first, 'lessons.save', lessonOf('lives'));
  await first.app.close();
}

/** The app is killed afterwards. */
export async function withTeacher<Result>(
  folder: string,
  work: (teacher: Running) => Promise<Result>,
): Promise<Result> {
  const teacher = await launch(ourApp(folder, '--room', '127.0.0.1:0'));
  const app = teacher.app.process();
  try {
    return await work(teacher);
  } finally {
    if (app.kill('SIGKILL')) await once(app, 'exit');
  }
}

/** In place of the one that is open. */
export async function openRoom(teacher: Running, kind: Kind): Promise<Door> {
  const lesson = lessonOf(kind);
  await ask(teacher, 'room.close');
  await ask(teacher, 'lessons.save', lesson);
  const { code, addresses } = await ask<RoomView>(teacher, 'room.open', { lesson: lesson.id });
  return { code, port: Number(new URL(addresses[0].url).port) };
}
