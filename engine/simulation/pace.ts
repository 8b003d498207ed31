import { playerAt } from '../players/skills';
import type { Experiment } from './tally';

/** Positions searched for a move and its reply, above which a life takes a second, or many. */
const SLOW = 5000;
const QUICK = 500;

/** How long a life takes at these levels. It is judged without a clock, so it is the same on any machine. */
export function paceOf({ xin, entropy }: Experiment['levels']): 'quick' | 'middling' | 'slow' {
  const nodes = (playerAt(xin).skill?.nodes ?? 0) + (playerAt(entropy).skill?.nodes ?? 0);
  return nodes > SLOW ? 'slow' : nodes > QUICK ? 'middling' : 'quick';
}
