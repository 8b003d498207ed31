/** Names a file that was offered in the wrong place for what it is. */
import { RecordError, type OtherFile, type OurFile } from '../core/refusal';

const OPENINGS: [OtherFile, RegExp][] = [
  ['pgn', /^\[\w+ "/],
  ['csv', /^"?\w+"?([,;\t]"?\w+"?){2}/],
];

/** Throws if this is how a file of another format begins. */
export function refuseOtherFormat(opening: string): void {
  const found = OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0];
  if (found) throw new RecordError({ code: 'otherFile', found });
}

const FORMATS = new Map<unknown, OurFile>(
  (['session', 'lesson', 'exhibit'] as const).map((kind) => [`citizens-chess-${kind}`, kind]),
);

/** Throws if `data` is one of the app's files, but not the kind wanted. */
export function refuseOtherKind(wanted: OurFile, data: unknown): void {
  const { format, name, rounds } = Object(data);
  // Only a scenario has no header.
  const found = format === undefined && name && rounds ? 'scenario' : FORMATS.get(format);
  if (found && found !== wanted) throw new RecordError({ code: 'misplaced', wanted, found });
}
