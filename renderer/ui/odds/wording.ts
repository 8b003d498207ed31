import { countInWords } from '../../../engine/languages/figures';
import { LEVELS } from '../../../engine/players/levels';
import type { Odds, Question } from '../../../engine/simulation/odds';
import { winChance } from '../../../engine/simulation/statistics';
import { t } from '../../base/messages';

/** How many in a hundred, in the window's language. */
export function countOf(share: number): string {
  return countInWords(share, t);
}

/** "20 in 100". */
export function inHundred(share: number): string {
  return t('odds.inHundred', { count: countOf(share) });
}

/** The chance of a win, from 0 to 1; null before the first life. */
export function shareOf(odds: Odds | undefined): number | null {
  return odds?.tally.lives ? winChance(odds.tally).value : null;
}

/** "20 in 100", "roughly 20 in 100" from few lives, and "20 in 100 so far" until it is finished. */
export function figureOf(odds: Odds | undefined): string {
  const share = shareOf(odds);
  if (!odds || share === null) return '…';
  const figure = inHundred(share);
  if (!odds.finished) return t('odds.soFar', { figure });
  return odds.rough || odds.brief ? t('odds.about', { figure }) : figure;
}

/** Whom odds describe, and which of the two is the better player. */
export function whomOf({ levels, rough }: { levels: Question['levels']; rough: boolean }): string {
  const whom = t('odds.whom', {
    xin: t(`level.${levels.xin}`),
    entropy: t(`level.${levels.entropy}`),
    better: betterOf(levels),
  });
  return rough ? `${t('odds.rough')} ${whom}` : whom;
}

/** The stronger player, as messages select it. */
function betterOf({ xin, entropy }: Question['levels']): string {
  return ['entropy', 'neither', 'xin'][
    Math.sign(LEVELS.indexOf(xin) - LEVELS.indexOf(entropy)) + 1
  ];
}
