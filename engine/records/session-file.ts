import { z } from 'zod';
import { eventSchema, type GameEvent } from '../core/events';
import type { Report } from '../core/game';
import { RecordError, type Reason } from '../core/errors';
import { readJson, type Content } from '../formats/json';
import { rejectOtherKind } from '../formats/kinds';
import { checkVersion, FILE_VERSION } from '../formats/versioned';
import { replay, setupSchema, type Setup } from '../games/games';
import type { Session } from '../games/session';
import { studyEntrySchema } from '../games/study';
import { headSchema, type FileHead } from './head';
import { LINE_LIMITS, wholeLines, withinLimits } from './lines';
import { sizeOfVariations, variationsOf } from './study';

const SESSION_FORMAT = 'citizens-chess-session';
export const MAX_EVENTS = 100_000;

export interface SessionFile {
  setup: Setup;
  events: GameEvent[];
}

/** What `replay --json` gives for a file that cannot be replayed. */
export interface ReplayFailure {
  error: string;
  event: number | null;
}

const headerSchema = z.object({ format: z.literal(SESSION_FORMAT), version: z.int().min(1) });
const bodySchema = z.object({ events: z.custom<unknown[]>(Array.isArray, 'expected a list') });

const compiledSchemas = new Map<z.ZodType, z.ZodType>();

/** Several times as quick. It is made at the first use, so that no start waits for it. */
function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as z.ZodType<T>;
}

/** Throws a `RecordError` for a malformed file. Whether it keeps the rules is for `replay`. */
export function parseSessionFile(content: Content): SessionFile {
  return parseHistory(readJson(content));
}

/** As `parseSessionFile`, with whichever optional fields the file has. A replay needs none. */
export function parseWholeSessionFile(content: Content): SessionFile & { head: FileHead } {
  return wholeSessionIn(readJson(content));
}

export function wholeSessionIn(data: unknown): SessionFile & { head: FileHead } {
  const history = parseHistory(data);
  checkSizeOfLines(data);
  checkShapeOfStudy(data);
  const head = parse(headSchema, data);
  checkLines(history, head);
  checkVariations(history, head);
  return { ...history, head };
}

/** Before the schema, which would make a complaint of each of a million faulty entries. */
function checkSizeOfLines(data: unknown): void {
  const { lines } = Object(Object(data).tookBack);
  if (!Array.isArray(lines)) return;
  if (lines.length > LINE_LIMITS.lines) throw badLines(`more than ${LINE_LIMITS.lines} lines`);
  for (const [index, line] of lines.entries()) {
    const { events } = Object(line);
    if (Array.isArray(events) && events.some((event) => !eventSchema.safeParse(event).success))
      throw badLines(`line ${index + 1} has a malformed event`);
  }
}

function checkLines({ setup, events }: SessionFile, { tookBack }: FileHead): void {
  if (!tookBack?.lines) return;
  if (!withinLimits(tookBack.lines)) throw badLines(`more than ${LINE_LIMITS.events} events`);
  if (tookBack.lines.some(({ at, takeBack }) => at > events.length || takeBack > tookBack.count))
    throw badLines('a line parts from a moment that the session never reached');
  checkReplay(setup, wholeLines({ events, tookBack }), 'tookBack.lines');
}

/** Stops at the first fault, as `checkSizeOfLines` does. */
function checkShapeOfStudy(data: unknown): void {
  const { study } = Object(data);
  if (!Array.isArray(study)) return;
  for (const [index, entry] of study.entries()) {
    const { events } = Object(entry);
    if (Array.isArray(events) && events.some((event) => !eventSchema.safeParse(event).success))
      throw badLines(`entry ${index + 1} has a malformed event`, 'study');
    const { error } = studyEntrySchema.safeParse(entry);
    if (error) throw badLines(`entry ${index + 1}, ${explain(error)}`, 'study');
  }
}

function checkVariations({ setup, events }: SessionFile, head: FileHead): void {
  if (sizeOfVariations(head) > LINE_LIMITS.events)
    throw badLines(`more than ${LINE_LIMITS.events} events`, 'study');
  checkReplay(setup, variationsOf({ ...head, events }), 'study');
}

function checkReplay(setup: Setup, lines: { events: GameEvent[] }[], field: string): void {
  for (const [index, line] of lines.entries()) {
    try {
      replay(setup, line.events);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      throw badLines(`line ${index + 1}, event ${error.event}: ${error.message}`, field);
    }
  }
}

function badLines(why: string, field = 'tookBack.lines'): RecordError {
  return new RecordError({
    code: 'malformed',
    aside: why,
    field,
    fault: 'custom',
    limit: 0,
  });
}

/** An event to a line, so that two copies of a session can be compared by eye or with diff. */
export function makeSessionFile({ setup, events, ...head }: Session, more: object = {}): string {
  const fields = {
    format: SESSION_FORMAT,
    version: FILE_VERSION,
    ...headSchema.encode(head),
    ...setup,
    ...more,
  };
  const opening = JSON.stringify(fields, null, 2).slice(0, -'\n}'.length);
  const lines = events.map((event) => `\n    ${JSON.stringify(event)}`);
  return `${opening},\n  "events": [${lines.join()}\n  ]\n}\n`;
}

function parseHistory(data: unknown): SessionFile {
  rejectOtherKind('session', data);
  const header = headerSchema.safeParse(data);
  if (!header.success)
    throw new RecordError({ code: 'notOurs', wanted: 'session', aside: explain(header.error) });
  checkVersion(header.data.version);
  const setup = parse(setupSchema, data);
  const body = parse(bodySchema, data);
  if (body.events.length > MAX_EVENTS) {
    throw new RecordError({ code: 'tooManyEvents', limit: MAX_EVENTS });
  }

  const schema = compiled(eventSchema);
  const events: GameEvent[] = [];
  for (const entry of body.events) {
    const event = schema.safeParse(entry);
    if (!event.success) {
      // The first fault is the one to report, and it may be an earlier breach of the rules.
      replay(setup, events);
      throw new RecordError(malformed(event.error), events.length);
    }
    events.push(event.data);
  }
  return { setup, events };
}

/** The `replay --json` object for a session file. */
export function replayReport(content: Content): Report | ReplayFailure {
  try {
    const { setup, events } = parseSessionFile(content);
    return replay(setup, events).report();
  } catch (error) {
    if (error instanceof RecordError) return { error: error.message, event: error.event };
    throw error;
  }
}

export function parse<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = compiled(schema).safeParse(data);
  if (!result.success) throw new RecordError(malformed(result.error));
  return result.data;
}

function malformed(error: z.ZodError): Reason {
  const [issue] = error.issues;
  const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  return {
    code: 'malformed',
    aside: issue.message,
    field: [...issue.path, ...unknown].join('.') || 'type',
    fault: issue.code,
    limit: Number('maximum' in issue ? issue.maximum : 'minimum' in issue && issue.minimum),
  };
}

function explain({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}
