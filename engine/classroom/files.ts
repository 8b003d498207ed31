import { scenarioSchema, type Scenario } from '../citizens/scenario';
import { readJson } from '../records/json';
import { parseTyped } from '../records/typed-by-hand';
import { makeVersioned, parseVersioned } from '../records/versioned';
import { lessonSchema, type Lesson } from './lesson';

const LESSON_HEADER = { format: 'citizens-chess-lesson', version: 1 };

/** With no header, so that it is exactly what a person would type. */
export function makeScenarioFile(scenario: Scenario): string {
  return `${JSON.stringify(scenario, null, 2)}\n`;
}

export function parseScenarioFile(bytes: Uint8Array): Scenario {
  return parseTyped(scenarioSchema, readJson(bytes));
}

export function makeLessonFile(lesson: Lesson): string {
  return makeVersioned(LESSON_HEADER, lesson);
}

export function parseLessonFile(bytes: Uint8Array): Lesson {
  return parseVersioned(LESSON_HEADER, 'lesson', lessonSchema, bytes);
}
