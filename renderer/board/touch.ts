import type { Api } from '@lichess-org/chessground/api';
import { on } from 'svelte/events';

/**
 * chessground gives up when a second finger is anywhere on the page, ignores a cancelled touch and
 * caches where the board is. So it is shown no touches at all: one finger is followed here and
 * passed on as a mouse. Returns the function that stops this.
 */
export function relayTouches(wrap: HTMLElement, ground: Api): () => void {
  let finger: number | null = null;

  function relay(type: string, { clientX, clientY }: PointerEvent): void {
    const mouse = new MouseEvent(type, { clientX, clientY, bubbles: true, cancelable: true });
    ground.state.dom.elements.board.dispatchEvent(mouse);
  }

  function press(event: PointerEvent): void {
    ground.state.dom.bounds.clear();
    // A finger that holds a piece keeps it; one merely resting on the board gives way.
    if (event.pointerType !== 'touch' || ground.state.draggable.current) return;
    finger = event.pointerId;
    relay('mousedown', event);
  }

  function following(run: (event: PointerEvent) => void): (event: PointerEvent) => void {
    return (event) => void (event.pointerId === finger && run(event));
  }

  function hide(event: Event): void {
    event.stopPropagation();
    // Otherwise the browser follows a tap with mouse events of its own.
    if (event.type === 'touchstart' && event.cancelable) event.preventDefault();
  }

  const early = { capture: true };
  const stops = [
    on(wrap, 'pointerdown', press, early),
    on(
      wrap,
      'pointermove',
      following((event) => relay('mousemove', event)),
    ),
    on(
      wrap,
      'pointerup',
      following((event) => relay('mouseup', event)),
    ),
    on(
      wrap,
      'pointercancel',
      following(() => ground.cancelMove()),
    ),
    on(wrap, 'touchstart', hide, { ...early, passive: false }),
    on(window, 'touchmove', hide, early),
    on(window, 'touchend', hide, early),
  ];
  return () => stops.forEach((stop) => stop());
}
