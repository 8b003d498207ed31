/** Filling in the designer's three zeroes, a step at a time, from a small budget. */
import { changeFor, muster, wealth, type Army } from '../chess/army';
import { spending } from './budget';
import type { Grant } from './rules/grant';
import { scenarioSchema, type Scenario } from './scenario';

export const GIFTS = ['inheritance', 'dividend', 'floor'] as const;
export type Gift = (typeof GIFTS)[number];

/** In pawns: once at birth, every round, and the least to begin a round with. */
export type Gifts = Record<Gift, number>;

export const NO_GIFTS: Readonly<Gifts> = { inheritance: 0, dividend: 0, floor: 0 };

/** The budget pays for this many steps, each of which costs a pawn for every round. */
export const BUDGET_STEPS = 3;

export function stepOf({ rounds }: Scenario, gift: Gift): number {
  return gift === 'inheritance' ? rounds : 1;
}

const isInheritance = ({ round, every }: Grant): boolean => round === 1 && !every;
const isDividend = ({ round, every, until }: Grant): boolean =>
  round === 1 && every === 1 && !until;

/** What a scenario gives already. */
export function giftsIn({ grants, floor }: Scenario): Gifts {
  const worth = (some: Grant[]): number => wealth(muster(...some.map(({ pieces }) => pieces)));
  return {
    inheritance: worth(grants.filter(isInheritance)),
    dividend: worth(grants.filter(isDividend)),
    floor: floor?.wealth ?? 0,
  };
}

/** A third of it in pawns, so that twelve is the gift of the built-in scenarios. */
export function estate(amount: number): Army {
  const pawn = Math.floor(amount / 3);
  return muster({ pawn }, changeFor(amount - pawn));
}

/** Each gift takes the place of the empty grant that has its label. */
export function withGifts(base: Scenario, gifts: Gifts, labels: Record<Gift, string>): Scenario {
  const filled = GIFTS.filter((gift) => gifts[gift] > 0).map((gift) => labels[gift]);
  const added: Grant[] = [
    { label: labels.inheritance, round: 1, pieces: estate(gifts.inheritance) },
    { label: labels.dividend, round: 1, every: 1, pieces: { pawn: gifts.dividend } },
  ];
  const grants = [
    ...added.filter(({ pieces }) => wealth(pieces) > 0),
    ...base.grants.filter(({ label, pieces }) => wealth(pieces) > 0 || !filled.includes(label)),
  ];
  if (gifts.floor === 0) return { ...base, grants };
  const floor = base.floor ?? { label: labels.floor, fromRound: 1, wealth: 0 };
  return { ...base, grants, floor: { ...floor, wealth: floor.wealth + gifts.floor } };
}

/** In pawns. Below nothing where `changed` costs too much, or is more than a scenario may hold. */
export function budgetLeft(base: Scenario, changed: Scenario): number {
  if (!scenarioSchema.safeParse(changed).success) return -Infinity;
  return BUDGET_STEPS * base.rounds - spending(base, changed);
}
