import { HUNDRED, type Film } from '../../../engine/simulation/film';
import { keyOf, planFor, type Question } from '../../../engine/simulation/odds';
import { call } from '../../base/api';

const MOST_KEPT = 8;
/** Has no factor in common with a hundred, so its multiples reach every life, scattered. */
export const STRIDE = 37;

const IN_TURN = Array.from({ length: HUNDRED }, (_, turn) => (turn * STRIDE) % HUNDRED);

const kept = new Map<string, (Film | undefined)[]>();

/** The first hundred lives of the odds, by number, as far as they have been fetched. */
export function filmsOf(question: Question): (Film | undefined)[] {
  const key = keyOf(planFor(question));
  const films = kept.get(key) ?? Array.from({ length: HUNDRED }, () => undefined);
  // Set afresh, so that the map runs from the least lately asked for.
  kept.delete(key);
  kept.set(key, films);
  const [oldest] = kept.keys();
  if (kept.size > MOST_KEPT) kept.delete(oldest);
  return films;
}

/** The life that a visitor's own stands in for: one that ended as it did, if there is one. */
export function lifeLeftOut(films: (Film | undefined)[], won: boolean): number | undefined {
  return IN_TURN.find((life) => films[life]?.won !== !won);
}

/**
 * What plays at `place` when `own` stands at `ownPlace`. It stands in for a life that ended as it
 * did, so that the hundred has as many winners here as on the wall.
 */
export function filmAmong(
  films: (Film | undefined)[],
  own: Film,
  ownPlace: number,
  place: number,
): Film | undefined {
  if (place === ownPlace) return own;
  const left = lifeLeftOut(films, own.won) ?? ownPlace;
  // Until that life has come, any that ended alike may yet be the one.
  if (!films[left]) return films[place]?.won === own.won ? undefined : films[place];
  return films[place === left ? ownPlace : place];
}

/** Fills in `filmsOf`, a life for each thread at a time, so that little is wasted on stopping. */
export async function fetchFilms(question: Question, signal: AbortSignal): Promise<void> {
  const films = filmsOf(question);
  const waiting = IN_TURN.values();
  async function lane(): Promise<void> {
    for (const life of waiting) {
      if (signal.aborted) return;
      films[life] ??= await call('hundred.life', { question, life });
    }
  }
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, lane));
}
