import { KINDS, type Side } from '../../../engine/chess/pieces';
import type { Army } from '../../../engine/chess/army';
import { recurrence, type Rule } from '../../../engine/citizens/phases';
import { amountOf, piecesOf, type Ledger } from '../../../engine/citizens/rules/entries';
import type { Scenario } from '../../../engine/citizens/scenario';
import type { CitizensStory, Round } from '../../../engine/citizens/story';
import { list, t } from '../../base/messages';

/** Milliseconds from one gift at birth to the next. */
export const GIFT_TIME = 900;

export function armyInWords(army: Army): string {
  const held = KINDS.filter((kind) => army[kind] > 0);
  return list(held.map((kind) => t(`count.${kind}`, { count: army[kind] }))) || t('nothing');
}

export function whenInWords(scenario: Scenario, rule: Rule): string {
  return t('phase.when', recurrence(scenario, rule));
}

export function endSentence({ end, winner }: Pick<Round, 'end' | 'winner'>): string {
  return end ? t(`end.${end}`, { winner: winner ?? '' }) : '';
}

/** All that is known of a round at a real board, but for its ending. */
export function enteredSentence({ captures, survivors }: Round): string {
  return t('referee.entered', { captured: armyInWords(captures), left: armyInWords(survivors) });
}

/** The side that a round ended by leaving with no move, if it did. */
export function trappedSide({ end, winner, entered }: Round): Side | null {
  if (entered || (end !== 'checkmate' && end !== 'no-move')) return null;
  return winner === 'xin' ? 'black' : 'white';
}

/** The ledger of the round that follows `round`, as far as it has been written. */
export function ledgerAfter({ rounds, pending }: CitizensStory, round: number): Ledger {
  return rounds[round]?.ledger ?? pending;
}

export function coinSentence(ledger: Ledger): string {
  const { coin } = ledger;
  if (amountOf(ledger, 'covered') > 0) return t('coin.covered');
  return coin
    ? t(`coin.${coin}`, { count: piecesOf(ledger, 'lostToCoin').queen })
    : t('coin.prompt');
}

export function lifeResult(
  status: 'xin-won' | 'out-of-rounds',
  round: number,
  reader?: Side,
): string {
  return t(reader ? `you.${reader}.${status}` : `summary.${status}`, { round });
}
