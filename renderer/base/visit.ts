import type { Beat, Place, VisitNotes } from '../../engine/exhibit/visits';
import { call } from './api';
import { notify } from './notices.svelte';
import { go } from './router.svelte';
import { forgetVisitor, mode, settings } from './settings.svelte';

/** Kept with the visitor's choices, so that it outlives a crash of the window. */
const VISITING = 'visiting';
const NOTES = 'visit-notes';

let lastActive = performance.now();

/** Someone is here: they touched something, or are watching a time-lapse they asked for. */
export function noteActivity(): void {
  lastActive = performance.now();
}

export function idleSeconds(): number {
  return (performance.now() - lastActive) / 1000;
}

/** Statistics are not worth troubling a visitor about; the main process logs the failure. */
const ignore = (): void => undefined;

/** Says where the visitor is. The first call starts a visit, which lasts until `resetExhibit`. */
export function reach(place: Beat | Place): void {
  if (!mode.exhibit) return;
  sessionStorage.setItem(VISITING, 'yes');
  call('exhibit.visit', { place, language: settings.language }).catch(ignore);
}

/** Adds to what the visitor has said. A guess is one that they made, never a control's default. */
export function noteVisit(notes: VisitNotes): void {
  sessionStorage.setItem(NOTES, JSON.stringify({ ...visitNotes(), ...notes }));
  if (mode.exhibit) call('exhibit.note', notes).catch(ignore);
}

export function visitNotes(): VisitNotes {
  return JSON.parse(sessionStorage.getItem(NOTES) ?? '{}') as VisitNotes;
}

export function visiting(): boolean {
  return sessionStorage.getItem(VISITING) !== null;
}

/** A visit is timed to the last of these. */
export function noteTouch(): void {
  if (visiting()) call('exhibit.touch', settings.language).catch(ignore);
}

/** Back to the attract loop, with nothing left of the visitor or of an unlocked staff screen. */
export async function resetExhibit(): Promise<void> {
  notify(null);
  go({ screen: 'attract' });
  await call('exhibit.reset');
  await forgetVisitor();
}
