/** An attachment that moves the focus to its element as it appears. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}

/** Milliseconds, for a screen reader to take in a change to the page. */
const SETTLING = 250;

/** Takes the focus in a moment, unless something else has by then. */
export function takeFocusSoon(element: HTMLElement): void {
  setTimeout(() => document.activeElement === document.body && takeFocus(element), SETTLING);
}
