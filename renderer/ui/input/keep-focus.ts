/** Someone with no pointer must always have a focus, and see it. */
import { controlAt } from './controls';
import { listenFirst } from './listen';
import { focused, inFront, isUsable, moveFocus, stops } from './stops';

/** Milliseconds. Longer than a new screen takes to place the focus itself. */
const GRACE = 350;

/** What last had the focus, and all that held it, from the inside out. */
let trail: Element[] = [];
let byKeys = false;

/** Says whether the last press was of a keypad. */
export function setByKeys(now: boolean): void {
  byKeys = now;
  document.documentElement.classList.toggle('by-keys', now);
}

/** Goes to the control nearest to where the focus was: the main button there, if it has one. */
export function focusNearby(): void {
  const controls = stops().filter((stop) => controlAt(stop) === stop);
  for (const around of [...trail, inFront()]) {
    const near = controls.filter((control) => around.contains(control));
    if (near.length > 0) return moveFocus(near.find((each) => each.matches('.primary')) ?? near[0]);
  }
}

function isLost(): boolean {
  const now = focused();
  return now === document.body || now.matches('.unseen') || !isUsable(now);
}

export function keepFocus(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    if (!byKeys || timer) return;
    timer = setTimeout(() => {
      if (!byKeys || !isLost()) return void (timer = undefined);
      const screen = document.querySelector('main');
      timer = setTimeout(() => {
        timer = undefined;
        // A screen that had to be loaded has its own time in which to place the focus.
        if (screen !== document.querySelector('main')) check();
        else if (screen && byKeys && isLost()) focusNearby();
      }, GRACE);
    });
  }

  addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((each) => each instanceof Element);
    check();
  });
  addEventListener('focusout', check);
  listenFirst('pointerdown', () => setByKeys(false));
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'inert', 'hidden', 'open'],
  });
}
