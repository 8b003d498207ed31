import type { PairNews, PairView } from '../../engine/classroom/pair';
import { t } from '../base/messages';
import { notify } from '../base/notices.svelte';
import { hearPairNews, pairNews } from '../base/pair.svelte';
import { currentRoute, go, goHome } from '../base/router.svelte';

export function otherName({ other }: PairView): string {
  return other.name || t('pair.other');
}

/** Keeps the screen on the game that the two are playing. The table itself follows new moves. */
export function followPair(news: PairNews): void {
  const before = pairNews().pair;
  hearPairNews(news);
  const game = news.pair?.game;
  const route = currentRoute();
  if (news.friends && !game && route.screen === 'play') goHome();
  if (!game) return;
  const changed = before !== null && before.game?.id !== game.id;
  const edited = before !== null && before.game?.edition !== game.edition;
  if (changed || (route.screen === 'play' && (edited || route.id !== game.id)))
    return go({ screen: 'play', id: game.id });

  const unmoved = before?.game?.at === game.at;
  if (unmoved && before.proposal?.mine && !news.pair?.proposal && !withdrew)
    notify({ text: t('pair.declined', { name: otherName(before) }) });
  else if (news.pair?.proposal) notify(null);
  withdrew = false;
}

let withdrew = false;

/** So that a proposal which one takes back is not reported as declined. */
export function noteWithdrawal(): void {
  withdrew = true;
}
