/** How a round ended, from Xin's side. */
export const OUTCOMES = ['won', 'checkmate', 'no-move', 'dice', 'drawn'] as const;
export type Outcome = (typeof OUTCOMES)[number];
