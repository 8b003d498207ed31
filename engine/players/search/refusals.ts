/**
 * A move by a piece that may refuse is worth the mean of its score and of the `fallback`, the
 * score of doing nothing. That rises with the score, so alpha-beta can prune through it.
 */

/** Gains beyond this count for little: an even chance of mate is not worth half of infinity. */
const DECISIVE = 1200;
const FLATTENING = 6;

export function expected(score: number, fallback: number): number {
  const gain = score - fallback;
  if (gain <= 0) return score;
  if (gain <= DECISIVE) return fallback + (gain >> 1);
  return fallback + (DECISIVE >> 1) + ((gain - DECISIVE) >> FLATTENING);
}

/** The least score for which `expected` reaches `target`. */
export function needed(target: number, fallback: number): number {
  const gain = target - fallback;
  if (gain <= 0) return target;
  if (2 * gain <= DECISIVE) return fallback + 2 * gain;
  return fallback + DECISIVE + ((gain - (DECISIVE >> 1)) << FLATTENING);
}
