import { KING, PAWN } from './codes';

/** By type, in centipawns. The king's is for exchanges, where he must capture last. */
export const VALUES = new Int16Array([0, 100, 325, 325, 510, 980, 9000]);

/** By type: the same, but nothing for a pawn or king. */
export const OFFICER_VALUES = VALUES.map((value, type) =>
  type === PAWN || type === KING ? 0 : value,
);
