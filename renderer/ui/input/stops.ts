/** Where the focus can stop, in the order of the page, which is the order in which it is read out. */

const FOCUSABLE = 'button, a[href], summary, input, select, textarea, [tabindex]';

/** Pixels. Less than this is padding or rounding, and hides no words. */
const SLACK = 4;

export function focused(): HTMLElement {
  return document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
}

/** The dialog on top, or else the page. */
export function inFront(): HTMLElement {
  const dialogs = [...document.querySelectorAll<HTMLElement>('dialog:modal')];
  return focused().closest<HTMLElement>('dialog:modal') ?? dialogs.at(-1) ?? document.body;
}

export function isUsable(element: Element): boolean {
  return (
    !element.matches(':disabled, [inert], [inert] *, [aria-hidden=true], [aria-hidden=true] *') &&
    element.checkVisibility({ visibilityProperty: true })
  );
}

export function scrolls(element: Element): boolean {
  return (
    element.scrollHeight > element.clientHeight + SLACK &&
    /auto|scroll/.test(getComputedStyle(element).overflowY)
  );
}

/** What Tab would reach, and also each button of a radio group, and any text that scrolls. */
export function stops(): HTMLElement[] {
  return [...inFront().querySelectorAll('*')].filter(
    (element): element is HTMLElement =>
      element instanceof HTMLElement &&
      ((element.matches(FOCUSABLE) && element.tabIndex >= 0) || scrolls(element)) &&
      isUsable(element),
  );
}

/** The stop after `from`, which need not be one itself, or before it. The ends join. */
export function stopBeside(from: Element, way: 1 | -1): HTMLElement | undefined {
  const side = way > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const all = way > 0 ? stops() : stops().reverse();
  return all.find((stop) => from.compareDocumentPosition(stop) & side) ?? all.at(0);
}

export function moveFocus(to: HTMLElement | undefined): void {
  if (!to) return;
  if (!to.matches(FOCUSABLE)) to.tabIndex = -1;
  to.focus({ preventScroll: true, focusVisible: true });
  to.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
