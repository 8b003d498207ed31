import { KINDS, type Kind } from './pieces';

/** A count of each kind of piece. The king, whom Xin always has, is not counted. */
export type Army = Record<Kind, number>;

/** The customary worth of each piece, in pawns. */
export const WORTH: Readonly<Army> = { queen: 9, rook: 5, bishop: 3, knight: 3, pawn: 1 };

/** Entropy's, in every round. */
export const FULL_ARMY: Readonly<Army> = { queen: 1, rook: 2, bishop: 2, knight: 2, pawn: 8 };

/** The sum of any number of armies; with none, the empty army. */
export function muster(...parts: Partial<Army>[]): Army {
  const army = { queen: 0, rook: 0, bishop: 0, knight: 0, pawn: 0 };
  for (const part of parts) for (const kind of KINDS) army[kind] += part[kind] ?? 0;
  return army;
}

/** What `wanted` has more of than `held`, kind by kind. */
export function lacking(wanted: Army, held: Army): Army {
  const army = muster();
  for (const kind of KINDS) army[kind] = Math.max(0, wanted[kind] - held[kind]);
  return army;
}

export function headcount(army: Army): number {
  return KINDS.reduce((sum, kind) => sum + army[kind], 0);
}

export function wealth(army: Partial<Army>): number {
  return KINDS.reduce((sum, kind) => sum + WORTH[kind] * (army[kind] ?? 0), 0);
}

/** As many rooks as fit in `amount` pawns, then knights, then pawns. */
export function changeFor(amount: number): Army {
  const rest = amount % WORTH.rook;
  return muster({
    rook: Math.floor(amount / WORTH.rook),
    knight: Math.floor(rest / WORTH.knight),
    pawn: rest % WORTH.knight,
  });
}
