import type { CoinFace } from '../events';
import { muster, type Army } from './army';
import { deploy } from './deployment';
import type { Scenario } from './scenario';
import type { Ledger, Round } from './story';

export function grantsDue(scenario: Scenario, round: number): Ledger['grants'] {
  return scenario.grants
    .filter(({ round: first, every }) =>
      every ? round >= first && (round - first) % every === 0 : round === first,
    )
    .map(({ label, pieces }) => ({ label, pieces: muster(pieces) }));
}

/** Whether a coin must be flipped before the round that follows `ended`. */
export function coinDue({ queenCoin }: Scenario, ended: Round): boolean {
  return queenCoin !== null && ended.number + 1 >= queenCoin.fromRound && ended.survivors.queen > 0;
}

/** The ledger of the round that follows `ended`, or of the first round when that is null. */
export function nextLedger(scenario: Scenario, ended: Round | null, coin: CoinFace | null): Ledger {
  const round = (ended?.number ?? 0) + 1;
  const inForce = (from: number | null): boolean => from !== null && round >= from;
  const captured = ended && inForce(scenario.capturesFromRound) ? muster(ended.captures) : null;
  const kept =
    ended && inForce(scenario.survivorsFromRound)
      ? muster(ended.survivors, ended.ledger.reserve)
      : null;
  const lostToCoin = muster({
    queen: coin === 'tails' ? queensAtStake(scenario, captured, kept) : 0,
  });
  const grants = grantsDue(scenario, round);

  const army = muster(captured ?? {}, kept ?? {}, ...grants.map(({ pieces }) => pieces));
  army.queen -= lostToCoin.queen;
  return { captured, kept, coin, lostToCoin, grants, army, reserve: deploy(army).reserve };
}

function queensAtStake({ queenCoin }: Scenario, captured: Army | null, kept: Army | null): number {
  return (kept?.queen ?? 0) + (queenCoin?.tailsTakes === 'all' ? (captured?.queen ?? 0) : 0);
}
