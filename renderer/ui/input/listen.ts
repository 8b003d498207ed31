const relayed = new WeakSet<Event>();

/** Hears a real event on its way down, before anything on the page. */
export function listenFirst<Type extends keyof WindowEventMap>(
  type: Type,
  hear: (event: WindowEventMap[Type]) => unknown,
): void {
  addEventListener(type, (event) => (event.isTrusted || relayed.has(event)) && hear(event), {
    capture: true,
  });
}

/** Sends a key that stands for another, or for a gamepad's button. All hear it as they would a real one. */
export function relayKey(type: 'keydown' | 'keyup', key: string, repeat: boolean): void {
  const event = new KeyboardEvent(type, { key, repeat, bubbles: true, cancelable: true });
  relayed.add(event);
  (document.activeElement ?? document.body).dispatchEvent(event);
}

export function swallow(event: Event): void {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}
