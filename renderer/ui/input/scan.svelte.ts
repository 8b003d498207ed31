/** What scanning visits on the page. */
import { controlAt, isField } from './controls';
import type { ScanPhase } from './scanner';
import { inFront, isUsable, scrolls, stops } from './stops';

/** `at` has the focus, and may be in another dialog at each step. */
export const scanning = $state({ phase: 'off' as ScanPhase, at: null as Element | null });

/** An attachment for the answers to a question, which scanning visits first. */
export function scan(group: HTMLElement): void {
  group.dataset.answers = '';
}

/** On a board, they are the squares where a press does something. */
export function answers(): HTMLElement[] {
  const found = inFront().querySelectorAll<HTMLElement>('[data-answers] button, [data-choice]');
  return [...found].filter(isUsable);
}

function takesPress(stop: HTMLElement): boolean {
  if (stop.closest('[role=grid]')) return false;
  if (isField(stop)) return stop.matches('select, [type=range]');
  return controlAt(stop) === stop || scrolls(stop);
}

export function ring(): HTMLElement[] {
  const first = answers();
  return [...first, ...stops().filter((stop) => takesPress(stop) && !first.includes(stop))];
}
