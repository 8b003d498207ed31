/** What four arrows and Select do, on any accessible markup. */
import { controlAt, isField } from './controls';
import { focusNearby } from './keep-focus';
import { focused, moveFocus, scrolls, stopBeside } from './stops';

/** Columns and rows. */
const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The share of a text's height that one press scrolls, so that its last line stays in sight. */
const PAGE = 0.8;

export const isArrow = (key: string): boolean => key in STEPS;

/** The button of a grid's next cell, unless the arrow points over its edge. */
export function cellBeside(from: Element, arrow: string): HTMLElement | undefined {
  const cell = from.closest('[role=gridcell]');
  const row = cell?.parentElement;
  const step = STEPS[arrow];
  if (!cell || !row?.parentElement || !step) return undefined;
  const rows = [...row.parentElement.children];
  const column = [...row.children].indexOf(cell) + step[0];
  const beside = row.parentElement.children.item(rows.indexOf(row) + step[1]);
  return beside?.children.item(column)?.querySelector('button') ?? undefined;
}

type Dial = HTMLInputElement | HTMLSelectElement;

const isDial = (element: Element): element is Dial => element.matches('select, [type=range]');

/** Turns a slider or a list by one notch. Going `round`, its last leads to its first. */
function turn(dial: Dial, way: number, round = false): void {
  const before = dial.value;
  if (dial instanceof HTMLSelectElement) {
    const next = dial.selectedIndex + way;
    if (round || dial.item(next)) dial.selectedIndex = next % dial.length;
  } else {
    dial.stepUp(way);
    if (round && dial.value === before) dial.value = dial.min || '0';
  }
  if (dial.value === before) return;
  for (const type of ['input', 'change']) dial.dispatchEvent(new Event(type, { bubbles: true }));
}

function scrollOn(text: Element, way: number): boolean {
  const before = text.scrollTop;
  if (scrolls(text)) text.scrollBy({ top: way * PAGE * text.clientHeight, behavior: 'instant' });
  return Math.abs(text.scrollTop - before) >= 1;
}

function moveCaret(field: Element, way: number): boolean {
  if (!(field instanceof HTMLInputElement) || field.selectionStart === null) return false;
  const place = field.selectionStart + way;
  if (place < 0 || place > field.value.length) return false;
  field.setSelectionRange(place, place);
  return true;
}

/**
 * Down and Up lead through every stop, and so do Right and Left, in the direction of the writing.
 * A grid, a slider, a field or a text that scrolls first uses what it can of an arrow.
 */
export function pressArrow({ key, repeat }: KeyboardEvent): void {
  const from = focused();
  const [across, down] = STEPS[key] ?? [0, 0];
  const onward = (within: Element): number => (within.matches(':dir(rtl)') ? -across : across);
  if (from === document.body) return focusNearby();
  const cell = cellBeside(from, key);
  if (cell) return moveFocus(cell);
  if (across && isDial(from)) return turn(from, onward(from));
  if (across ? moveCaret(from, onward(from)) : scrollOn(from, down)) return;
  // A held arrow stops at the edge of the board, and at the end of a text.
  if (repeat && (from.closest('[role=grid]') || scrolls(from))) return;
  moveFocus(stopBeside(from, (down || onward(document.body)) > 0 ? 1 : -1));
}

/** Whether the browser's own Enter or Space does what Select should. */
export function selectsByItself(element: Element): boolean {
  if (isDial(element)) return false;
  return isField(element) || element.matches('body, button, a[href], summary');
}

/** It pages through a text that scrolls. From a heading or any other text, it leads to the way on. */
export function pressSelect(): void {
  const at = focused();
  const control = controlAt(at);
  // A new screen is about to place the focus, and not on one of its answers.
  if (at === document.body) return;
  if (!control && scrolls(at)) {
    if (!scrollOn(at, 1)) {
      at.scrollTo({ top: 0, behavior: 'instant' });
      focusNearby();
    }
  } else if (!control) focusNearby();
  else if (isDial(control)) turn(control, 1, true);
  else if (isField(control)) control.closest('form')?.requestSubmit();
  else control.click();
}
