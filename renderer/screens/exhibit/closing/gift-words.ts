import { t } from '../../../base/messages';

/** With this many winners in the hundred, a gift has nobody left to help. */
const NEARLY_ALL = 95;

/** What a gift did for the hundred. `before` is how many won without it, once that is known. */
export function giftResult(won: number, before?: number): Record<'title' | 'lead', string> {
  const title = t('why.result', { won });
  if (before === undefined) return { title, lead: '' };
  if (won > before && before < NEARLY_ALL) return { title: t('again.result', { won }), lead: '' };
  const verdict = t(before < NEARLY_ALL ? 'again.noHelp' : 'again.noNeed');
  return { title, lead: won < before ? `${verdict} ${t('again.fewer')}` : verdict };
}
