import { PACE } from './staging';
import type { Table } from './table.svelte';

/** Milliseconds. */
const PAUSE = { move: 450, ledger: 3500, lapse: 45, lapseLedger: 1100 };

/** Events in each step of a time-lapse. */
const STRIDE = { round: 1, life: 4 };

/** What the computer should do next at this table, and after what pause. */
function nextStep(table: Table): [pause: number, step: () => unknown] | null {
  const { lapse, awaiting } = table;
  const unattended = table.people.length === 0;
  const waits = table.betweenRounds || awaiting === 'coin';
  if (lapse && (table.over || (waits && lapse === 'round'))) return [0, () => (table.lapse = null)];
  if (table.betweenRounds) {
    return lapse || unattended
      ? [lapse ? PAUSE.lapseLedger : PAUSE.ledger, () => table.proceed()]
      : null;
  }
  if (!awaiting) return null;
  if (lapse) return [PAUSE.lapse, () => table.act({ type: 'computer', steps: STRIDE[lapse] })];
  // A person flips the coin, whichever side they play; Bartleby's table throws for both sides.
  const due = awaiting === 'coin' ? unattended : table.computerToMove && awaiting !== 'refusals';
  const pause = table.view.legal.includes('pass') ? PACE.pass : PAUSE.move;
  return due ? [pause, () => table.act({ type: 'computer', steps: 1 })] : null;
}

/** Plays the computer's turns and the time-lapses, while the component that calls it lives. */
export function runAutopilot(current: () => Table | undefined): void {
  $effect(() => {
    const table = current();
    const next = table?.idle && nextStep(table);
    if (!next) return;
    const timer = setTimeout(next[1], next[0]);
    return () => clearTimeout(timer);
  });
}
