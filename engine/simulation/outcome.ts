import type { Round } from '../citizens/story';

/** How a round ended, from Xin's side. */
export const OUTCOMES = ['won', 'checkmate', 'no-move', 'dice', 'drawn'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf({ end, winner }: Pick<Round, 'end' | 'winner'>): Outcome | null {
  if (winner === 'xin') return 'won';
  if (end === null || end === 'checkmate' || end === 'no-move' || end === 'dice') return end;
  return 'drawn';
}
