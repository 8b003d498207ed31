/** The one way in for input. It hears every press before any control does, so none has to opt in. */
import { controlAt, isSelect } from './controls';
import { Echoes } from './echoes';
import { watchFingers } from './fingers';
import { keepFocus } from './keep-focus';
import { watchKeypad, watchTaughtKeys } from './keypad';
import { listenFirst, swallow } from './listen';
import { watchTyping } from './typing';

function watchMouse(echoes: Echoes): void {
  let echo = false;
  let pressed: EventTarget | null = null;

  listenFirst('pointerdown', (event) => {
    pressed = event.target;
    echo = echoes.isEcho({ target: pressed, time: event.timeStamp, place: event });
    if (echo) swallow(event);
  });
  listenFirst('pointermove', (event) => event.pointerType === 'mouse' && echoes.movedTo(event));
  listenFirst('pointerup', (event) => {
    if (echo || event.pointerType === 'touch') return;
    echoes.heard({ target: pressed, time: event.timeStamp, place: event });
  });
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) {
    // A click made by a key or a screen reader has a count of 0.
    listenFirst(type, (event) => echo && event.detail > 0 && swallow(event));
  }
}

function watchKeys(echoes: Echoes): void {
  listenFirst('keydown', (event) => {
    if (!isSelect(event.key)) return echoes.forget();
    const press = { target: event.target, time: event.timeStamp, place: null };
    const held = event.repeat && controlAt(event.target) && !echoes.continuesRun(event.target);
    if (held || echoes.isEcho(press)) swallow(event);
    else echoes.heard(press);
  });
}

export function installInput(): void {
  const echoes = new Echoes();
  watchTaughtKeys();
  watchMouse(echoes);
  watchFingers(echoes);
  watchKeys(echoes);
  watchKeypad();
  keepFocus();
  watchTyping();
}
