import { untrack } from 'svelte';
import { keyOf, planFor, type Odds, type Question } from '../../../engine/simulation/odds';
import { call } from '../../base/api';

/** Tells the odds again and again as they grow, until all are finished or `signal` aborts. */
export async function followOdds(
  questions: Question[],
  hear?: (odds: Odds[]) => void,
  signal?: AbortSignal,
  request: 'odds.advance' | 'odds.advanceRanking' = 'odds.advance',
): Promise<Odds[]> {
  for (;;) {
    const odds = await call(request, questions);
    if (signal?.aborted) return odds;
    hear?.(odds);
    if (odds.every(({ finished }) => finished)) return odds;
  }
}

/**
 * The odds of each question, for as long as the calling component lives. They are empty from a
 * change of rules or levels until the first answer; a change of names or labels is no change.
 */
export function watchOdds(questions: () => Question[]): { readonly odds: Odds[] } {
  const key = $derived(JSON.stringify(questions().map((each) => keyOf(planFor(each)))));
  let heard = $state.raw<{ key: string; odds: Odds[] }>();

  $effect(() => {
    const asked = key;
    const stop = new AbortController();
    untrack(() => {
      const frozen = $state.snapshot(questions());
      void followOdds(frozen, (odds) => (heard = { key: asked, odds }), stop.signal);
    });
    return () => stop.abort();
  });

  return {
    get odds() {
      return heard?.key === key ? heard.odds : [];
    },
  };
}
