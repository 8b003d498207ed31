/** The phase of a board with both full armies, or more. With only kings and pawns it is 0. */
export const OPENING = 64;

export const phaseOf = (officers: number): number => Math.min(OPENING, (officers / 100) | 0);

/** Blends a worth early in the game with its worth late. It rounds towards 0, to favour no colour. */
export const taper = (early: number, late: number, phase: number): number =>
  ((Math.imul(early, phase) + Math.imul(late, OPENING - phase)) / OPENING) | 0;
