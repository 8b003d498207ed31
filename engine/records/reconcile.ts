/**
 * Joins what two copies of a session say about it. Each rule gives the same result in any order
 * and when repeated, and none asks which copy is the later, since clocks are often wrong.
 */
import { canonical } from '../formats/canonical';
import { BETWEEN, type Answers, type Player, type SessionHead } from '../games/session';

export function reconcile(a: SessionHead, b: SessionHead): Omit<SessionHead, 'id' | 'setup'> {
  const [group = '', other] = distinct([a.group, b.group]);
  const branchedFrom = either(a.branchedFrom, b.branchedFrom);
  const tookBack = either(a.tookBack, b.tookBack);
  return {
    players: {
      white: joinPlayers(a.players.white, b.players.white),
      black: joinPlayers(a.players.black, b.players.black),
    },
    seed: Math.min(a.seed, b.seed),
    startedAt: Math.min(a.startedAt, b.startedAt),
    updatedAt: Math.max(a.updatedAt, b.updatedAt),
    seconds: Math.max(a.seconds, b.seconds),
    group,
    notes: joinTexts(a.notes, b.notes, other && otherGroupNote(other)),
    starred: a.starred || b.starred,
    ...(branchedFrom && { branchedFrom }),
    ...(tookBack && { tookBack }),
    ...((a.lesson ?? b.lesson) && { lesson: joinAnswers(a.lesson ?? {}, b.lesson ?? {}) }),
  };
}

/** A session is filed under one group, so a second is kept among its notes. */
export function otherGroupNote(group: string): string {
  return `[${group}]`;
}

/** Of two predictions, the higher is kept beside the answer. */
function joinAnswers(a: Answers, b: Answers): Answers {
  const predictions = [a.prediction, b.prediction].filter((each) => each !== undefined);
  const [low, high] = [...new Set(predictions)].sort((x, y) => x - y);
  const reflection = joinTexts(a.reflection, b.reflection, high ? `[${high}%]` : '');
  return {
    ...(predictions.length > 0 && { prediction: low }),
    ...((a.reflection ?? b.reflection ?? high) !== undefined && { reflection }),
  };
}

function joinPlayers(a: Player, b: Player): Player {
  const level = either(a.level, b.level);
  return { name: joinNames(a.name, b.name), ...(level && { level }) };
}

export function joinNames(a: string, b: string): string {
  const names = distinct([a, b]);
  const parts = names.length > 1 ? names.flatMap((name) => name.split(BETWEEN.names)) : names;
  return distinct(parts).join(BETWEEN.names);
}

/** Every version, one under another, but for those that another merely adds to. */
export function joinTexts(...texts: (string | undefined)[]): string {
  const versions = distinct(texts.flatMap((text) => text?.split(BETWEEN.texts) ?? []));
  const [only = '', second] = distinct(texts.map((text) => text ?? ''));
  if (!second) return only;
  return versions.filter((text, at) => !versions[at + 1]?.startsWith(text)).join(BETWEEN.texts);
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean).sort();
}

export function either<Value>(a: Value | undefined, b: Value | undefined): Value | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  return canonical(a) < canonical(b) ? a : b;
}
