import { t } from '../../base/messages';

/** With this many winners in the hundred, a gift has nobody left to help. */
const NEARLY_ALL = 95;

/** What the two counts do not say by themselves: nothing, where the gift plainly helped. */
export function giftRemark(before: number, after: number): string | undefined {
  if (after > before && before < NEARLY_ALL) return undefined;
  const verdict = t(before < NEARLY_ALL ? 'again.noHelp' : 'again.noNeed');
  return after < before ? `${verdict} ${t('again.fewer')}` : verdict;
}
