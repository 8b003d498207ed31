import { z } from 'zod';
import { scenarioSchema, type Scenario } from '../citizens/scenario';
import { RecordError } from '../games';
import { readJson } from '../records/json';
import { lessonSchema, type Lesson } from './lesson';
import { parseTyped } from './typed-by-hand';

const LESSON_HEADER = { format: 'citizens-chess-lesson', version: 1 } as const;

function makeJson(data: object): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

export function makeScenarioFile(scenario: Scenario): string {
  return makeJson(scenario);
}

export function parseScenarioFile(bytes: Uint8Array): Scenario {
  return parseTyped(scenarioSchema, readJson(bytes));
}

export function makeLessonFile(lesson: Lesson): string {
  return makeJson({ ...LESSON_HEADER, ...lesson });
}

export function parseLessonFile(bytes: Uint8Array): Lesson {
  const file = z
    .looseObject({ format: z.literal(LESSON_HEADER.format), version: z.coerce.number() })
    .safeParse(readJson(bytes));
  if (!file.success) throw new RecordError("This is not a Citizen's Chess lesson file.");
  const { version } = file.data;
  if (version > LESSON_HEADER.version) {
    throw new RecordError(
      `This lesson is version ${version}, newer than the version ${LESSON_HEADER.version} this app reads.`,
    );
  }
  const fields = Object.entries(file.data).filter(([name]) => !Object.hasOwn(LESSON_HEADER, name));
  return parseTyped(lessonSchema, Object.fromEntries(fields));
}
