/** How much a text of JSON holds, found before it is parsed: 30 MB of `{},` would take 800 MB. */
import { RecordError } from '../core/errors';

export const MAX_NESTING = 32;

/**
 * The app's own files reach the limit in bytes first. Events are checked one at a time, and the
 * rest by a schema that may complain of every value, so the rest has less room.
 */
export const MAX_VALUES = { all: 1_600_000, besidesEvents: 150_000, inOneEvent: 1000 };

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  ...'"\\,[]{}',
].map((character) => character.charCodeAt(0));

/** How many brackets are left open. Throws if too many are ever open at once, or hold too much. */
export function depthAtEnd(json: string): number {
  let [depth, lastString] = [0, 0];
  /** The depth of the list of events that is being read, or 0. */
  let events = 0;
  let [all, besidesEvents, inOneEvent] = [0, 0, 0];
  for (let index = 0; index < json.length; index++) {
    const code = json.charCodeAt(index);
    if (code === QUOTE) {
      lastString = index;
      while (++index < json.length && json.charCodeAt(index) !== QUOTE)
        if (json.charCodeAt(index) === BACKSLASH) index++;
    } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
      if (depth-- === events) events = 0;
    } else if (code === COMMA || code === OPEN_OBJECT || code === OPEN_LIST) {
      if (code !== COMMA && ++depth > MAX_NESTING)
        throw new RecordError({ code: 'tooDeep', limit: MAX_NESTING });
      if (events === 0) {
        besidesEvents++;
        if (code === OPEN_LIST && json.startsWith('"events"', lastString)) events = depth;
      }
      inOneEvent = events > 0 && depth > events ? inOneEvent + 1 : 0;
      if (
        ++all > MAX_VALUES.all ||
        besidesEvents > MAX_VALUES.besidesEvents ||
        inOneEvent > MAX_VALUES.inOneEvent
      )
        throw new RecordError({ code: 'tooManyValues' });
    }
  }
  return depth;
}
