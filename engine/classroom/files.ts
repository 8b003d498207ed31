import { scenarioSchema, versionFor, type Scenario } from '../citizens/scenario';
import { readJson, type Content } from '../formats/json';
import { refuseOtherKind } from '../formats/kinds';
import { parseTyped } from '../formats/typed-by-hand';
import { makeVersioned, parseVersioned } from '../formats/versioned';
import {
  fromPlain,
  lessonSchema,
  plainLessonSchema,
  toPlain,
  type Lesson,
  type PlainLesson,
} from './lesson';

const LESSON_HEADER = { format: 'citizens-chess-lesson', version: 2 };

/** With no header, so that it is exactly what a person would type. */
export function makeScenarioFile(scenario: Scenario): string {
  return `${JSON.stringify(scenario, null, 2)}\n`;
}

export function parseScenarioFile(content: Content): Scenario {
  const data = readJson(content);
  refuseOtherKind('scenario', data);
  return parseTyped(scenarioSchema, data);
}

/** In the form of 0.1.0 whenever that loses nothing, so that a machine not yet upgraded reads it. */
export function makeLessonFile(lesson: Lesson | PlainLesson): string {
  const plain = 'id' in lesson ? toPlain(lesson) : lesson;
  if (!plain) return makeVersioned(LESSON_HEADER, lessonSchema.parse(lesson));
  return makeVersioned({ ...LESSON_HEADER, version: versionFor(...plain.scenarios) }, plain);
}

export function parseLessonFile(content: Content): Lesson {
  return Object.hasOwn(Object(readJson(content)), 'id')
    ? parseVersioned(LESSON_HEADER, 'lesson', lessonSchema, content)
    : fromPlain(parseVersioned(LESSON_HEADER, 'lesson', plainLessonSchema, content));
}
