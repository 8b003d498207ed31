import { on } from 'svelte/events';

/** Milliseconds between looks. A gamepad sends no events of its buttons. */
const POLL = 25;
/** How far a stick leans to press, and how far it comes back to let go, so that a tremor is one press. */
const LEAN = { press: 0.6, release: 0.4 };

/** Tells of each button and stick going down and up, by the names of `engine/exhibit/keypad.ts`. */
export function watchGamepads(hear: (name: string, down: boolean) => void): () => void {
  let held = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function pressedOn({ buttons, axes }: Gamepad): string[] {
    const sticks = axes.flatMap((lean, index) => {
      const name = `Axis${index}${lean < 0 ? '-' : '+'}`;
      return Math.abs(lean) > (held.has(name) ? LEAN.release : LEAN.press) ? name : [];
    });
    return [...buttons.flatMap(({ pressed }, index) => (pressed ? `Pad${index}` : [])), ...sticks];
  }

  /** What is down at the first look was meant for the screen before, or is a trigger at rest. */
  function look(first: boolean): void {
    clearTimeout(timer);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const before = held;
    held = new Set(pads.flatMap(pressedOn));
    if (pads.length > 0) timer = setTimeout(look, POLL, false);
    if (first) return;
    for (const name of before.difference(held)) hear(name, false);
    for (const name of held.difference(before)) hear(name, true);
  }

  // The browser tells of a gamepad at its first press, which must count, unlike a resting axis.
  const stop = on(window, 'gamepadconnected', () => {
    look(true);
    held = new Set([...held].filter((name) => !name.startsWith('Pad')));
  });
  look(true);
  return () => {
    stop();
    clearTimeout(timer);
  };
}
