import { allOnes } from '../../../engine/citizens/rules/dice';
import { t } from '../../base/messages';
import { actionText } from '../../table/move-log';
import { moveExplained } from '../../table/notation';
import type { Views } from '../../table/presenter';
import { whomOf } from '../../ui/odds/wording';
import { offerTitle, takenTitle, termsInWords } from './offer-wording';
import RoundPages from './RoundPages.svelte';
import { entropySeries, wealthSeries } from './wealth';

export const review: Views<'citizens'>['review'] = {
  words: () => ({ chance: t('review.chance.citizens'), stage: t('round') }),
  note: (account) => (account ? whomOf(account) : ''),
  stageOf: ({ round }) => round,
  step({ frames }, index, gained) {
    const { event, insured } = frames[index];
    // The round's ending says it all.
    if (event?.type === 'dice' && allOnes(event.values) && !insured) return '';
    if (event?.type !== 'move' || !event.by || frames[index - 1].turn === 'white') return undefined;
    return t(gained ? 'review.entropyFound' : 'review.entropySlipped', {
      move: actionText(frames, index, moveExplained),
    });
  },
  holdings: {
    title: () => t('summary.wealth'),
    series: (story) => [wealthSeries(story), entropySeries(story.scenario.rounds)],
  },
  decisions: ({ scenario, rounds }) =>
    rounds
      .filter(({ ledger }) => ledger.choice)
      .map(({ number, at, ledger }) => {
        const taken = ledger.choice?.offer;
        const offers = ledger.offers.map((due) => ({
          offer: due.name,
          title: offerTitle(due, scenario),
          terms: termsInWords(due.terms),
          barred: due.outOfReach,
        }));
        const none = { offer: null, title: t('offer.none'), terms: '', barred: false };
        return {
          at: at - 1,
          round: number,
          sentence: t('review.chose', { offer: takenTitle(ledger, scenario) }),
          options: [...offers, none].map(({ barred, ...option }) => ({
            ...option,
            standing: option.offer === taken ? 'taken' : barred ? 'barred' : 'open',
          })),
        };
      }),
  Pages: RoundPages,
};
