/** Scores are in centipawns, for the side to move. A win is worth this, less the plies to it. */
export const WIN = 30_000;
/** Only a won or lost game scores beyond this. */
export const DECIDED = 10_000;
export const INFINITE = 32_000;

export const isDecided = (score: number): boolean => score > DECIDED || score < -DECIDED;
