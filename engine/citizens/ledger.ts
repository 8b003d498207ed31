/** Setting a round up: a fold over the rules that are due in it. */
import { muster, type Army } from '../chess/army';
import { reserveOf } from './deployment';
import { kindOf, rulesDue } from './phases';
import { pay } from './rules/bill';
import { amountOf, enterSum, entriesOf } from './rules/entries';
import type { RuleInputs, Draft, Ended, Ledger } from './rules/entries';
import { repaymentsIn, takeOffer } from './rules/offer';
import { STEPS } from './rules/rule';
import type { Scenario } from './scenario';

export const UNANSWERED: RuleInputs = { coin: null, choice: null };

/** What the first round follows. */
export const UNBORN: Ended = {
  number: 0,
  captures: muster(),
  survivors: muster(),
  ledger: { reserve: muster(), lasting: { debt: 0 } },
};

/** What must be told next, before the round that follows `ended` can be set up. */
export function awaited(
  scenario: Scenario,
  ended: Ended,
  answers = UNANSWERED,
): keyof RuleInputs | null {
  for (const rule of rulesDue(scenario, ended.number + 1)) {
    const question = kindOf(rule).awaits?.(rule.terms, ended);
    if (question && answers[question] === null) return question;
  }
  return null;
}

/** The ledger of the round that follows `ended`. */
export function nextLedger(scenario: Scenario, ended = UNBORN, answers = UNANSWERED): Ledger {
  const army = muster();
  const lasting = { ...ended.ledger.lasting };
  const draft: Draft = { entries: [], offers: [], army, lasting, ended, credit: 0, ...answers };
  const rules = rulesDue(scenario, ended.number + 1);
  for (const step of STEPS) {
    if (step === 'costs')
      for (const { amount, label } of repaymentsIn(lasting, ended.number + 1))
        enterSum(draft, 'due', amount, label);
    if (step === 'choice') takeOffer(draft);
    if (step === 'bill' && entriesOf(draft, 'due', 'arrears').length > 0)
      pay(draft, amountOf(draft, 'due', 'arrears', 'interest'));
    for (const rule of rules)
      if (kindOf(rule).step === step) kindOf(rule).apply?.(rule.terms, draft);
  }
  const { entries, offers } = draft;
  return { entries, offers, army, lasting, reserve: reserveOf(army), ...answers };
}

/** All that the grants give in `round`. */
export function granted(scenario: Scenario, round: number): Army {
  const due = rulesDue(scenario, round);
  return muster(...due.map(({ kind, terms }) => (kind === 'grant' ? terms.pieces : {})));
}
