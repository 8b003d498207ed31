/** What this device last heard of the person that it plays against. The app's own window has none. */
import type { PairNews } from '../../engine/classroom/pair';
import { call, type Input } from './api';

export const UNPAIRED: PairNews = { friends: false, pair: null, match: null, code: null };

let news = $state.raw(UNPAIRED);

export function pairNews(): PairNews {
  return news;
}

export function hearPairNews(latest: PairNews): void {
  news = latest;
}

/** Asks the other player, or agrees if they have asked first. */
export async function propose(kind: Input<'pair.propose'>['kind']): Promise<void> {
  const game = news.pair?.game;
  if (game) await call('pair.propose', { kind, id: game.id, at: game.at });
}
