import type { Intent, Seat } from '../../electron/play/live-session';
import { parseAction } from '../../engine/chess/action';
import type { Side } from '../../engine/chess/pieces';
import { opensRound, PACE } from './staging';

export type PlayOnSpan = 'round' | 'life';

/** Milliseconds. */
export const PAUSE = { move: 450, ledger: 3500, lapse: 45, lapseLedger: 1100, speech: 50 };

/** Events in each step of a time-lapse. */
const STRIDE = { round: 1, life: 4 };

/** What the decision rests on. `Table` says what each means. */
interface Situation {
  view: Pick<Seat, 'legal'> & { head?: Pick<Seat['head'], 'real'> };
  awaiting: Seat['awaiting'];
  lapse: PlayOnSpan | null;
  people: Side[];
  waitingFor: Side | null;
  betweenRounds: boolean;
  computerToMove: boolean;
  lingers: boolean;
  autoRoll: boolean;
}

export interface AutoAction {
  pause: number;
  action: Intent | 'proceed' | 'stop';
}

/** What should happen by itself next at a table that is at rest. */
export function nextAction(table: Situation): AutoAction | null {
  const { lapse, awaiting, betweenRounds, view } = table;
  const ask = (pause: number, action: Intent): AutoAction => ({ pause, action });
  const unattended = table.people.length === 0;
  const waits = betweenRounds || opensRound(awaiting);
  if (lapse && (waits ? lapse === 'round' : !awaiting)) {
    return { pause: 0, action: 'stop' };
  }
  if (betweenRounds) {
    const pause = lapse ? PAUSE.lapseLedger : PAUSE.ledger;
    return lapse || unattended ? { pause, action: 'proceed' } : null;
  }
  if (!awaiting || table.waitingFor) return null;
  // A time-lapse moves a person's pieces, but waits for their choices.
  if (awaiting === 'choice') {
    if (table.people.includes('white')) return null;
    return ask(lapse ? PAUSE.lapse : PAUSE.ledger, { type: 'computer', steps: 1 });
  }
  if (lapse) return ask(PAUSE.lapse, { type: 'computer', steps: STRIDE[lapse] });
  const ownDice = view.head?.real && !table.computerToMove;
  if (ownDice && (awaiting === 'refusals' || awaiting === 'dice')) return null;
  if (awaiting === 'refusals') return ask(0, { type: 'chance' });

  const [only] = view.legal;
  const passes = parseAction(only)?.kind === 'pass';
  const pause = table.lingers ? PACE.notice : passes ? PACE.pass : PAUSE.move;
  // A person flips the coin, whichever side they play.
  if (awaiting === 'coin' ? unattended : table.computerToMove) {
    return ask(pause, { type: 'computer', steps: 1 });
  }
  if (passes) return ask(pause, { type: 'move', move: only });
  return awaiting === 'dice' && table.autoRoll ? ask(0, { type: 'chance' }) : null;
}
