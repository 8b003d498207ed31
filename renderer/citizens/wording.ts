import { KINDS } from '../../engine/chess/pieces';
import { muster, type Army } from '../../engine/citizens/army';
import { grantsDue } from '../../engine/citizens/ledger';
import type { Phase } from '../../engine/citizens/phases';
import type { Scenario } from '../../engine/citizens/scenario';
import type { Ledger, Round } from '../../engine/citizens/story';
import { DIE_FACES } from '../../engine/events';
import { authored, list, t } from '../messages';

export function armyInWords(army: Army): string {
  const held = KINDS.filter((kind) => army[kind] > 0);
  return list(held.map((kind) => t(`count.${kind}`, { count: army[kind] }))) || t('nothing');
}

export function birthArmy(scenario: Scenario): Army {
  return muster(...grantsDue(scenario, 1).map((grant) => grant.pieces));
}

export function phaseName(phase: Phase): string {
  return phase.kind === 'grant' ? authored(phase.label) : t(`phase.${phase.kind}`);
}

export function phaseSentence(phase: Phase, scenario: Scenario): string {
  const { round } = phase;
  switch (phase.kind) {
    case 'birth':
      return t('phase.birth.says', { army: armyInWords(birthArmy(scenario)) });
    case 'grant':
      return t('phase.grant.says', {
        round,
        every: phase.every ?? 0,
        army: armyInWords(phase.pieces),
      });
    case 'coin':
      return t('phase.coin.says', { round, takes: phase.tailsTakes });
    case 'dice':
      return t('phase.dice.says', { round, count: phase.count, odds: DIE_FACES ** phase.count });
    default:
      return t(`phase.${phase.kind}.says`, { round });
  }
}

export function endSentence({ end, winner }: Pick<Round, 'end' | 'winner'>): string {
  return end ? t(`end.${end}`, { winner: winner ?? '' }) : '';
}

export function coinSentence({ coin, lostToCoin }: Ledger): string {
  return coin ? t(`coin.${coin}`, { count: lostToCoin.queen }) : t('coin.prompt');
}

export function diceSentence(values: number[]): string {
  return t(values.every((value) => value === 1) ? 'dice.fatal' : 'dice.safe', {
    values: values.join(', '),
  });
}
