/**
 * Who is at a window, least trusted first. An onlooker's is read-only. A visitor's is locked down.
 * Staff are whoever uses the ordinary app, or has given the PIN.
 */
const RANKS = ['onlooker', 'visitor', 'staff'] as const;
export type Rank = (typeof RANKS)[number];

export function reaches(rank: Rank, needed: Rank): boolean {
  return RANKS.indexOf(rank) >= RANKS.indexOf(needed);
}
