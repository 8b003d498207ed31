import { LEAST_STEP } from '../../../engine/core/assessment';
import type { Scenario } from '../../../engine/citizens/scenario';
import type { Players } from '../../../engine/games/session';
import { walkOf, type Figures, type LifeAccount } from '../../../engine/simulation/life-account';
import { list, t } from '../../base/messages';
import { countOf, inHundred } from '../../ui/odds/wording';

/** Whom an account speaks to or of. */
export type Who = 'you' | 'xin';

/** At the end of a life: with two people at the screen, or none playing, "you" is nobody. */
export function whoLived({ white, black }: Players): Who {
  return !white.level && black.level ? 'you' : 'xin';
}

/** The rules of the economy hold for both births, so they are named ahead of both figures. */
function startSentence({ even, birth, start }: Figures, scenario: Scenario, who: Who): string {
  const terms = (['costs', 'debt', 'floor'] as const).filter((rule) => scenario[rule]);
  return t('account.startSays', {
    who,
    ruled: terms.length > 0,
    terms: list(terms.map((rule) => t(`account.${rule}`))),
    even: inHundred(even / 100),
    birth: countOf(birth / 100),
    same: Math.abs(start) < LEAST_STEP,
  });
}

/** What the moves by hand did to the chance. */
export function effectOf(figures: Figures): string {
  const [, points] = walkOf(figures).steps;
  if (points === 0) return t('account.noDifference');
  return t(points > 0 ? 'account.raised' : 'account.lowered', { points: Math.abs(points) });
}

function ownSentence(account: LifeAccount, who: Who): string {
  const { movesByHand, moves } = account;
  if (movesByHand === 0) return t('account.noHand', { who, moves });
  const all = movesByHand === moves;
  const said = t('account.ownSays', { who, all, movesByHand, moves, effect: effectOf(account) });
  const [, , after] = walkOf(account).stops;
  if (after > 100) return `${said} ${t('account.aboveScale')}`;
  return after < 0 ? `${said} ${t('account.belowScale')}` : said;
}

function luckSentence({ over, now, opponent }: LifeAccount): string {
  return over
    ? t('account.luckSays', { opponent, won: now > 0 })
    : t('account.luckSoFar', { opponent, now: inHundred(now / 100) });
}

/** The start, the moves by hand, and luck. */
export function accountSentences(account: LifeAccount, scenario: Scenario, who: Who): string[] {
  return [startSentence(account, scenario, who), ownSentence(account, who), luckSentence(account)];
}
