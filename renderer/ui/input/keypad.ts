/** In an exhibit, four arrows and Select work everything, and so does Select alone. */
import { keyName, roleOf, type KeyRole, type TaughtKeys } from '../../../engine/exhibit/keypad';
import { isArrow, pressArrow, pressSelect, selectsByItself } from './arrows';
import { isSelect } from './controls';
import { watchGamepads } from './gamepad';
import { setByKeys } from './keep-focus';
import { listenFirst, relayKey, swallow } from './listen';
import { answers, ring, scanning } from './scan.svelte';
import { SCAN_TIME, Scanner } from './scanner';
import { focused, inFront, moveFocus } from './stops';

export interface KeypadHost {
  taught(): TaughtKeys;
  isSpeaking(): boolean;
  startSpeech(): void;
  noteActivity(): void;
}

const KEY_FOR = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  select: 'Enter',
  switch: 'Enter',
};

/** Null unless a visitor has the exhibit. */
let host: KeypadHost | null = null;
/** This visitor has pressed some key other than Select, and so needs no scanning. */
let hasOtherKeys = false;
/** Select is down, and may yet be held long enough to begin scanning. */
let held: { on: HTMLElement; timer: ReturnType<typeof setTimeout> } | undefined;

const scanner = new Scanner({
  answers,
  ring,
  focused,
  focus: moveFocus,
  isSpeaking: () => host?.isSpeaking() ?? false,
  noteActivity: () => host?.noteActivity(),
  show(phase) {
    scanning.phase = phase;
    scanning.at = focused();
  },
});

function letGo(): void {
  clearTimeout(held?.timer);
  held = undefined;
}

function beginScanning(): void {
  letGo();
  hasOtherKeys = false;
  setByKeys(true);
  scanner.enter('scanning');
}

function stopScanning(): void {
  letGo();
  if (scanner.inUse) scanner.enter('off');
}

/** The next visitor may have other hands. */
export function forgetHands(): void {
  stopScanning();
  hasOtherKeys = false;
  setByKeys(false);
}

function play(role: KeyRole, down: boolean, repeat = false): void {
  const fresh = down && !repeat;
  if (role === 'headphones') {
    if (!fresh) return;
    host?.noteActivity();
    host?.startSpeech();
  } else if (role === 'switch' && !scanner.inUse) {
    if (fresh) beginScanning();
  } else relayKey(down ? 'keydown' : 'keyup', KEY_FOR[role], repeat);
}

/** Turns the keypad on, and gives the function that turns it off. */
export function steer(to: KeypadHost): () => void {
  host = to;
  const stop = watchGamepads((name, down) => {
    const role = roleOf(name, to.taught());
    // The idle timer hears the others as keys, so its own warning can be answered with them.
    if (role) play(role, down);
    else to.noteActivity();
  });
  return () => {
    stop();
    host = null;
    forgetHands();
  };
}

const isChord = (event: KeyboardEvent): boolean => event.altKey || event.ctrlKey || event.metaKey;

let learner: ((event: KeyboardEvent) => void) | null = null;

/** Gives `learn` every key but Escape, and keeps it from the page. Returns the function that ends this. */
export function hearNextKeys(learn: (event: KeyboardEvent) => void): () => void {
  learner = learn;
  return () => (learner = null);
}

/** Turns a taught key into the key that it stands for, before anything else hears it. */
export function watchTaughtKeys(): void {
  for (const type of ['keydown', 'keyup'] as const) {
    listenFirst(type, (event) => {
      if (learner && event.key !== 'Escape') {
        swallow(event);
        if (type === 'keydown' && !event.repeat) learner(event);
      }
      if (!host || !event.isTrusted || isChord(event)) return;
      const role = roleOf(keyName(event), host.taught());
      const types = event.key.length === 1 || event.key === 'Backspace';
      if (!role || (types && inFront().querySelector('[data-typing]'))) return;
      swallow(event);
      play(role, type === 'keydown', event.repeat);
    });
  }
}

/** The window's other listeners, such as the idle timer's, still hear it. */
function take(event: KeyboardEvent): void {
  event.stopPropagation();
  event.preventDefault();
}

function hearSelect(event: KeyboardEvent): void {
  if (hasOtherKeys && event.isTrusted && selectsByItself(focused())) return;
  take(event);
  if (event.repeat) return;
  if (scanner.inUse) {
    if (scanner.picks()) pressSelect();
  } else if (hasOtherKeys) pressSelect();
  else held ??= { on: focused(), timer: setTimeout(beginScanning, SCAN_TIME.hold) };
}

export function watchKeypad(): void {
  listenFirst('keydown', (event) => {
    if (!host) return;
    if (isChord(event) || !isSelect(event.key)) {
      hasOtherKeys = true;
      stopScanning();
    }
    if (isChord(event) || !(isArrow(event.key) || isSelect(event.key))) return;
    setByKeys(true);
    if (isSelect(event.key)) return hearSelect(event);
    take(event);
    pressArrow(event);
  });

  listenFirst('keyup', ({ key }) => {
    if (!held || !isSelect(key)) return;
    // If the screen has moved on meanwhile, the press was not meant for what is there now.
    const aimed = held.on === focused();
    letGo();
    if (aimed) pressSelect();
  });

  listenFirst('pointerdown', stopScanning);
}
