/** An attachment that moves the focus to its element as it appears. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
