/** What the rest of the window may ask of the exhibit's speech. */
import { changeSpeech, mode } from '../../base/settings.svelte';
import type { Narrator } from './narrator';

/** Filled while speech is on. */
export const speaking: { narrator?: Narrator } = {};

/** Lasts until the visit ends. If it is on already, the screen is read again. */
export function startSpeech(): void {
  if (speaking.narrator) repeatSpeech();
  else if (mode.exhibit) changeSpeech({ on: true });
}

export function stopSpeech(): void {
  changeSpeech({ on: false, declined: true });
}

/** Reads the screen again. */
export function repeatSpeech(): void {
  speaking.narrator?.repeat();
}

/** Whether something on the screen has yet to be said. Whatever moves on by itself waits for it. */
export function isSpeaking(): boolean {
  return speaking.narrator?.busy() ?? false;
}
