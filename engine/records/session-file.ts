import { z } from 'zod';
import { eventSchema, type GameEvent } from '../events';
import type { Report } from '../game';
import { RecordError, replay, setupSchema, type Setup } from '../games';
import type { Session } from '../session';
import { headSchema, type FileHead } from './head';
import { parseJson, readJson } from './json';

export const SESSION_FORMAT = 'citizens-chess-session';
export const SESSION_VERSION = 1;
export const MAX_EVENTS = 100_000;

/** A file's bytes, or its text. */
type Content = Uint8Array | string;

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

/** Throws a `RecordError` for a malformed file. Whether it keeps the rules is for `replay`. */
export function parseSessionFile(content: Content): SessionFile {
  return parseHistory(toData(content));
}

/** As `parseSessionFile`, with whichever optional fields the file has. A replay needs none. */
export function parseWholeSessionFile(content: Content): SessionFile & { head: FileHead } {
  const data = toData(content);
  const history = parseHistory(data);
  return { ...history, head: parse(headSchema, data, "The session's details are not valid") };
}

/** An event to a line, so that two copies of a session can be compared by eye or with diff. */
export function makeSessionFile({ setup, events, ...head }: Session): string {
  const fields = {
    format: SESSION_FORMAT,
    version: SESSION_VERSION,
    ...headSchema.encode(head),
    ...setup,
  };
  const opening = JSON.stringify(fields, null, 2).slice(0, -'\n}'.length);
  const lines = events.map((event) => `\n    ${JSON.stringify(event)}`);
  return `${opening},\n  "events": [${lines.join()}\n  ]\n}\n`;
}

function parseHistory(data: unknown): SessionFile {
  const { version } = parse(headerSchema, data, "This is not a Citizen's Chess session file");
  if (version > SESSION_VERSION) {
    throw new RecordError(
      `This session file is version ${version}, newer than the version ${SESSION_VERSION} this app reads.`,
    );
  }
  const setup = parse(setupSchema, data, "The session's set-up is not valid");
  const body = parse(bodySchema, data, 'The session has no list of events');
  if (body.events.length > MAX_EVENTS) {
    throw new RecordError(`The session has too many events: the limit is ${MAX_EVENTS}.`);
  }

  const events: GameEvent[] = [];
  for (const entry of body.events) {
    const event = eventSchema.safeParse(entry);
    if (!event.success) {
      // The first fault is the one to report, and it may be an earlier breach of the rules.
      replay(setup, events);
      throw new RecordError(`The event is malformed (${explain(event.error)}).`, events.length);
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

function toData(content: Content): unknown {
  return typeof content === 'string' ? parseJson(content) : readJson(content);
}

function parse<T>(schema: z.ZodType<T>, data: unknown, complaint: string): T {
  const result = schema.safeParse(data);
  if (!result.success) throw new RecordError(`${complaint} (${explain(result.error)}).`);
  return result.data;
}

function explain({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}
