import { isObeyed } from '../../../engine/bartleby/influence';
import { list, t } from '../../base/messages';
import { sideName } from '../../table/names';
import type { Views } from '../../table/presenter';
import Moments from './Moments.svelte';
import { moveNumber } from './wording';

export const review: Views<'bartleby'>['review'] = {
  words: () => ({ chance: t('review.chance.bartleby'), stage: t('review.move') }),
  note: () => t('review.note.bartleby'),
  stageOf: moveNumber,
  step({ head, frames }, index, gained) {
    const { event, turn, refusing } = frames[index];
    if (event?.type !== 'refusals' || isObeyed(frames[index])) return undefined;
    const squares = refusing.filter((square) => square !== 'bartleby');
    return t(gained ? 'review.willing' : 'review.refused', {
      side: sideName(head, turn),
      count: squares.length,
      squares: list(squares),
    });
  },
  Pages: Moments,
};
