import {
  budgetLeft,
  GIFTS,
  stepOf,
  withGifts,
  type Gift,
  type Gifts,
} from '../../../../engine/citizens/gifts';
import type { Scenario } from '../../../../engine/citizens/scenario';
import { list, t } from '../../../base/messages';
import { copyOf } from '../../../games/citizens/workshop/copy';

export function giftLabels(): Record<Gift, string> {
  return {
    inheritance: t('builtIn.inheritance'),
    dividend: t('builtIn.dividend'),
    floor: t('builtIn.healthcare'),
  };
}

/** The life that a visitor has made, labelled in their language. */
export function changedLife(base: Scenario, gifts: Gifts): Scenario {
  return withGifts(copyOf(base, t('change.name')), gifts, giftLabels());
}

/** With so many steps more of one gift, if the budget and the rules allow that. */
export function stepped(base: Scenario, gifts: Gifts, gift: Gift, steps: number): Gifts | null {
  const wanted = { ...gifts, [gift]: gifts[gift] + steps * stepOf(base, gift) };
  return wanted[gift] >= 0 && budgetLeft(base, changedLife(base, wanted)) >= 0 ? wanted : null;
}

export function anyGiven(gifts: Gifts): boolean {
  return GIFTS.some((gift) => gifts[gift] > 0);
}

export function giftsInWords(gifts: Gifts): string {
  const given = GIFTS.filter((gift) => gifts[gift] > 0);
  return list(given.map((gift) => t(`change.${gift}.given`, { count: gifts[gift] })));
}
