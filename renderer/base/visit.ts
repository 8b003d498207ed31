import type { Chapter, ExitPoint, VisitNotes } from '../../engine/exhibit/visits';
import { call, type Input } from './api';
import { mode, settings } from './settings.svelte';

/** Kept with the visitor's choices, so that it outlives a crash of the window. */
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

/** Says where the visitor is. A visit lasts from the first game until the attract loop shows. */
export function reach(place: Chapter | ExitPoint): void {
  if (mode.exhibit) call('exhibit.visit', { place, language: settings.language }).catch(ignore);
}

/** Adds to what the visitor has said. A guess is one that they made, never a control's default. */
export function noteVisit(notes: VisitNotes): void {
  sessionStorage.setItem(NOTES, JSON.stringify({ ...visitNotes(), ...notes }));
  if (mode.exhibit) call('exhibit.note', notes).catch(ignore);
}

/** Kept by the main process alone, so that no screen can show it to the visitor. */
export function noteAnswer(answer: Omit<Input<'exhibit.answer'>, 'language'>): void {
  if (mode.exhibit)
    call('exhibit.answer', { ...answer, language: settings.language }).catch(ignore);
}

export function visitNotes(): VisitNotes {
  return JSON.parse(sessionStorage.getItem(NOTES) ?? '{}') as VisitNotes;
}

/** A visit is timed to the last of these. */
export function noteTouch(): void {
  if (mode.exhibit) call('exhibit.touch', settings.language).catch(ignore);
}
