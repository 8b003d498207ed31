/**
 * What erasing removes. `electron/classroom/erasing.test.ts` walks the schemas, and fails for any
 * text in a team's work or a session that is neither removed here nor known to be no student's.
 */
import { BUILT_IN } from '../citizens/scenarios';
import { BETWEEN, withoutNames, type SessionHead } from '../games/session';
import type { Team } from './team';

/** A label may not be empty, and this reads alike in every language. */
const ERASED_TEXT = '…';
/** Fields of a scenario, at any depth, that hold words. A team's policy is a scenario. */
const WORDS = new Set(['name', 'description', 'questions', 'label']);
/** A shorter answer or label, such as "no", would be found in a note that does not quote it. */
const SHORTEST_QUOTE = 8;

/** Changes every text that lies, at any depth, under one of these keys. */
function mapTexts<Value>(
  value: Value,
  keys: Set<string> | 'all',
  change: (text: string) => string,
): Value {
  if (typeof value === 'string') return keys === 'all' ? (change(value) as Value) : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => mapTexts(each, keys, change)) as Value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    // Only a teacher writes offers, and a life's choices name them, so it could not be replayed without.
    key === 'offers'
      ? inner
      : mapTexts(inner, keys === 'all' || keys.has(key) ? 'all' : keys, change),
  ]);
  return Object.fromEntries(entries) as Value;
}

/** The words in any scenarios or set-ups. */
export function textsOf(scenarios: unknown): string[] {
  const texts = new Set<string>();
  mapTexts(scenarios, WORDS, (text) => (texts.add(text), text));
  return [...texts];
}

const OUR_TEXTS = new Set(['', ERASED_TEXT, ...textsOf(Object.values(BUILT_IN))]);
const isTeachers = (text: string, words: string[]): boolean =>
  OUR_TEXTS.has(text) || words.includes(text);

/** `words` are the teacher's. The rules stay as they are, so a session replays as before. */
export function anonymousSetup<Setup>(setup: Setup, words: string[]): Setup {
  return mapTexts(setup, WORDS, (text) => (isTeachers(text, words) ? text : ERASED_TEXT));
}

export function anonymousTeam(team: Team, words: string[]): Team {
  const students = team.students.map(({ id }) => ({ id, name: '', answers: {} }));
  return { ...team, students, ...(team.setup && { setup: anonymousSetup(team.setup, words) }) };
}

/** What students typed, the longest first. */
function typedIn({ players, lesson, setup }: SessionHead, words?: string[], team?: Team): string[] {
  const students = team?.students ?? [];
  const names = [players.white, players.black, ...students].flatMap(({ name }) =>
    name.split(BETWEEN.names),
  );
  const texts = [
    lesson?.reflection ?? '',
    ...students.flatMap(({ answers }) => Object.values(answers)),
    ...(words ? textsOf(setup).filter((text) => !isTeachers(text, words)) : []),
  ].flatMap((text) => text.split(BETWEEN.texts).map((each) => each.trim()));
  return [...names.filter(Boolean), ...texts.filter(({ length }) => length >= SHORTEST_QUOTE)].sort(
    (a, b) => b.length - a.length,
  );
}

/** "Al" goes from "Al won", and stays in "Also". Scripts without capitals may not part words. */
function withoutQuotes(note: string, typed: string[]): string {
  return typed.reduce((rest, text) => {
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const [before, after] = [/^\p{LC}/u.test(text), /\p{LC}$/u.test(text)];
    const pattern = `${before ? '(?<!\\p{LC})' : ''}${literal}${after ? '(?!\\p{LC})' : ''}`;
    return rest && rest.replace(new RegExp(pattern, 'giu'), ERASED_TEXT);
  }, note);
}

/**
 * Without `words`, no student had a hand in the set-up. Notes and comments are the teacher's, and lose only the
 * names and texts that they quote from the session or its `team`.
 */
export function anonymousSession<Head extends SessionHead>(
  head: Head,
  words?: string[],
  team?: Team,
): Head {
  const typed = typedIn(head, words, team);
  const unquote = (note: string): string => withoutQuotes(note, typed);
  return {
    ...head,
    players: withoutNames(head.players),
    notes: unquote(head.notes),
    ...(head.edits?.notes && {
      edits: { ...head.edits, notes: mapTexts(head.edits.notes, new Set(['value']), unquote) },
    }),
    ...(head.study && {
      study: head.study.map((entry) =>
        entry.kind === 'comment' ? mapTexts(entry, new Set(['value']), unquote) : entry,
      ),
    }),
    ...(head.lesson && { lesson: {} }),
    ...(words && { setup: anonymousSetup(head.setup, words) }),
  };
}
