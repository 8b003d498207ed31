import { muster, type Army } from './army';
import type { Scenario, TailsTakes } from './scenario';

/** A rule, and the first round in which it can take effect. */
export type Phase = { round: number } & (
  | { kind: 'birth' }
  | { kind: 'captures' }
  | { kind: 'survivors' }
  | { kind: 'grant'; label: string; pieces: Army; every: number | null }
  | { kind: 'coin'; tailsTakes: TailsTakes }
  | { kind: 'dice'; count: number }
);

/** The phases that fall within a scenario's rounds, in the order they are lived. */
export function phases(scenario: Scenario): Phase[] {
  const { rounds, grants, capturesFromRound, survivorsFromRound, queenCoin, dice } = scenario;
  const all: Phase[] = [{ round: 1, kind: 'birth' }];
  if (capturesFromRound) all.push({ round: afterBirth(capturesFromRound), kind: 'captures' });
  if (survivorsFromRound) all.push({ round: afterBirth(survivorsFromRound), kind: 'survivors' });
  for (const { label, round, every, pieces } of grants) {
    const recurs = every !== undefined && round + every <= rounds;
    if (round > 1 || recurs) {
      all.push({
        round,
        kind: 'grant',
        label,
        pieces: muster(pieces),
        every: recurs ? every : null,
      });
    }
  }
  if (queenCoin) {
    const { fromRound, tailsTakes } = queenCoin;
    all.push({ round: afterBirth(fromRound), kind: 'coin', tailsTakes });
  }
  if (dice) all.push({ round: dice.fromRound, kind: 'dice', count: dice.count });
  return all.filter(({ round }) => round <= rounds).sort((a, b) => a.round - b.round);
}

/** A rule that looks back at the previous round has nothing to act on in the first. */
function afterBirth(round: number): number {
  return Math.max(round, 2);
}

/** Whether a grant or a rule is set for after the last round. That is allowed, but may be a slip. */
export function overruns(scenario: Scenario): boolean {
  const { rounds, grants, capturesFromRound, survivorsFromRound, queenCoin, dice } = scenario;
  const starts = [capturesFromRound, survivorsFromRound, queenCoin?.fromRound, dice?.fromRound];
  return [...starts, ...grants.map(({ round }) => round)].some((round) => round && round > rounds);
}
