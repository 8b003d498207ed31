import { z } from 'zod';
import { eventSchema, type GameEvent } from '../events';
import type { Report } from '../game';
import { RecordError, replay, setupSchema, type Setup } from '../games';

export const SESSION_FORMAT = 'citizens-chess-session';
export const SESSION_VERSION = 1;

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
const bodySchema = z.object({ events: z.array(z.unknown()) });

/** Throws a `RecordError` for a malformed file. Whether it keeps the rules is for `replay`. */
export function parseSessionFile(text: string): SessionFile {
  const data = parseJson(text);
  const { version } = parse(headerSchema, data, "This is not a Citizen's Chess session file");
  if (version > SESSION_VERSION) {
    throw new RecordError(
      `This session file is version ${version}, newer than the version ${SESSION_VERSION} this app reads.`,
    );
  }
  const setup = parse(setupSchema, data, "The session's set-up is not valid");
  const body = parse(bodySchema, data, 'The session has no list of events');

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

/** The `replay --json` object for the text of a session file. */
export function replayReport(text: string): Report | ReplayFailure {
  try {
    const { setup, events } = parseSessionFile(text);
    return replay(setup, events).report();
  } catch (error) {
    if (error instanceof RecordError) return { error: error.message, event: error.event };
    throw error;
  }
}

function parseJson(text: string): unknown {
  try {
    // Windows editors may save a byte order mark, which JSON does not allow.
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new RecordError('The file is not valid JSON.');
  }
}

function parse<T>(schema: z.ZodType<T>, data: unknown, complaint: string): T {
  const result = schema.safeParse(data);
  if (!result.success) throw new RecordError(`${complaint} (${explain(result.error)}).`);
  return result.data;
}

function explain({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}
