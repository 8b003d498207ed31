import { controlAt, isField } from './controls';
import { pixelsBetween, type Echoes, type ClientPoint } from './echoes';
import { listenFirst, swallow } from './listen';

/** Pixels that a tap may slide, and milliseconds that it may last. More is a swipe, or a lean. */
const SLIDE = 24;
const LEAN = 1500;

interface Finger {
  /** The event's, since a touch's own may lie in a field's hidden insides. */
  target: EventTarget | null;
  place: ClientPoint;
  time: number;
  echo: boolean;
  /** Another finger has been down with it. */
  crowded: boolean;
  /** Another finger has pressed something meanwhile, so this one was only resting. */
  resting: boolean;
}

function press(control: HTMLElement): void {
  control.focus({ preventScroll: true, focusVisible: false });
  if (control instanceof HTMLSelectElement) control.showPicker();
  else if (!isField(control)) control.click();
}

/**
 * The browser makes no click while a second finger is down, nor of a slow press. So taps are
 * recognised here, a finger at a time. Touch events are used because pointer events cease for
 * every finger once a palm has slid.
 */
export function watchFingers(echoes: Echoes): void {
  const fingers = new Map<number, Finger>();

  listenFirst('touchstart', (event) => {
    const { timeStamp: time, target, touches } = event;
    const crowded = touches.length > 1;
    if (!crowded) fingers.clear();
    for (const finger of fingers.values()) finger.crowded = true;
    const landed = [...event.changedTouches].map(({ identifier }) => identifier);
    for (const place of event.targetTouches) {
      if (!landed.includes(place.identifier)) continue;
      const echo = echoes.isEcho({ target, time, place });
      fingers.set(place.identifier, { target, place, time, echo, crowded, resting: false });
      if (echo) event.stopImmediatePropagation();
    }
  });

  function lift(event: TouchEvent, touch: Touch, finger: Finger): void {
    const { timeStamp: time, cancelable } = event;
    const control = controlAt(finger.target);
    // A lone finger's end cannot be cancelled when it has scrolled something.
    const tapped =
      (cancelable || finger.crowded) &&
      !finger.resting &&
      time < finger.time + LEAN &&
      pixelsBetween(finger.place, touch) < SLIDE;
    // Safari opens a list only for a tap of its own making.
    const unopenable = control instanceof HTMLSelectElement && !control.showPicker;
    const ours = control && !unopenable && (finger.crowded || !isField(control));
    if (cancelable && (ours || finger.echo)) event.preventDefault();
    if (finger.echo || !tapped) return;
    echoes.heard({ target: finger.target, time, place: touch });
    if (!ours || control.matches(':disabled')) return;
    for (const other of fingers.values()) other.resting ||= other.time <= finger.time;
    press(control);
  }

  listenFirst('touchend', (event) => {
    for (const touch of event.changedTouches) {
      const finger = fingers.get(touch.identifier);
      fingers.delete(touch.identifier);
      if (finger) lift(event, touch, finger);
    }
  });

  // A finger whose button is replaced under it lifts unheard, and the browser clicks the new one.
  listenFirst('click', (event) => {
    const { target, timeStamp: time, pointerType } = event;
    const control = controlAt(target);
    if (pointerType !== 'touch' || !control || isField(control)) return;
    if (echoes.isEcho({ target, time, place: event })) swallow(event);
  });
}
