/** What a decision's cards say. */
import { muster, wealth, type Army } from '../../../engine/chess/army';
import type { Ledger } from '../../../engine/citizens/rules/entries';
import type { OfferDue } from '../../../engine/citizens/rules/offer';
import type { Scenario } from '../../../engine/citizens/scenario';
import { authored, t } from '../../base/messages';
import { offerTitle } from './offer-wording';

export interface CardLine {
  text: string;
  pieces?: Army;
}

export interface Card {
  /** What the choice is called, or null for taking nothing. */
  offer: string | null;
  title: string;
  picture: 'study' | 'loan' | 'coin' | 'dice' | 'other' | 'none';
  pays: CardLine[];
  gets: CardLine[];
  /** Why it cannot be taken. */
  barred?: string;
}

function pays({ terms, short, outOfReach }: OfferDue, { debt }: Scenario): CardLine[] {
  const { price, repay } = terms;
  const lines: CardLine[] = [];
  if (price) lines.push({ text: t('card.price', { price }), pieces: muster({ pawn: price }) });
  if (short > 0 && !outOfReach)
    lines.push({ text: t('card.credit', { short, interest: debt?.interest ?? 0 }) });
  if (repay) {
    const total = repay.amount * repay.rounds;
    lines.push({ text: t('card.repay', { ...repay, total }), pieces: muster({ pawn: total }) });
  }
  return lines;
}

function gets({ terms }: OfferDue, scenario: Scenario, atBoard: boolean): CardLine[] {
  const { skill, covers } = terms;
  const { queenCoin, dice } = scenario;
  const pieces = muster(terms.pieces ?? {});
  const lines: CardLine[] = [];
  if (wealth(pieces) > 0) lines.push({ text: t('card.pieces', { worth: wealth(pieces) }), pieces });
  if (skill) lines.push({ text: t(atBoard ? 'referee.skill' : 'card.skill', { skill }) });
  const risk = covers === 'coin' ? queenCoin : dice;
  if (covers && risk) {
    const label = risk.label ? authored(risk.label, scenario) : t(`visit.${covers}`);
    lines.push({ text: t(`card.covers.${covers}`, { label }) });
  }
  return lines;
}

/**
 * One for each offer in a ledger that awaits a choice, and one for taking none. At a real board the
 * computer makes no moves, so skill is had as take-backs.
 */
export function cardsOf(scenario: Scenario, { offers, army }: Ledger, atBoard = false): Card[] {
  const have = wealth(army);
  const cards = offers.map((due): Card => {
    const { skill, covers, repay, upfront } = due.terms;
    const why = upfront || !scenario.debt ? 'card.noCredit' : 'card.noMoreCredit';
    return {
      offer: due.name,
      title: offerTitle(due, scenario),
      picture: covers ?? (skill ? 'study' : repay ? 'loan' : 'other'),
      pays: pays(due, scenario),
      gets: gets(due, scenario, atBoard),
      barred: due.outOfReach ? t(why, { have }) : undefined,
    };
  });
  return [...cards, { offer: null, title: t('card.none'), picture: 'none', pays: [], gets: [] }];
}

/** What Xin has to choose with. */
export function meansInWords({ army, lasting }: Ledger): string {
  return t('card.means', { have: wealth(army), debt: lasting.debt });
}
