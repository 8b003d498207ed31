/** In an exhibit, four arrows and Select work everything. */
import { isArrow, pressArrow, pressSelect, selectsByItself } from './arrows';
import { isSelect } from './controls';
import { setByKeys } from './keep-focus';
import { listenFirst } from './listen';
import { focused } from './stops';

let steering = false;

/** Turns the keypad on, and gives the function that turns it off. */
export function steer(): () => void {
  steering = true;
  return () => {
    steering = false;
    setByKeys(false);
  };
}

export function watchKeypad(): void {
  listenFirst('keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (!steering || altKey || ctrlKey || metaKey || !(isArrow(key) || isSelect(key))) return;
    setByKeys(true);
    if (isSelect(key) && event.isTrusted && selectsByItself(focused())) return;
    // The window's other listeners, such as the idle timer's, still hear it.
    event.stopPropagation();
    event.preventDefault();
    if (isArrow(key)) pressArrow(event);
    else if (!event.repeat) pressSelect();
  });
}
