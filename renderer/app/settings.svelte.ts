import { prefersReducedMotion } from 'svelte/motion';
import type { Settings } from '../../engine/settings';
import { call } from './api';

/** Filled by `loadSettings` before anything is shown. */
export const settings = $state({} as Settings);

export const mode = $state({ exhibit: false });

/** A visitor's choices are kept here: they outlive a crash of the window, but not the visit. */
const VISITOR = 'visitor';

function visitorChoices(): Partial<Settings> {
  return JSON.parse(sessionStorage.getItem(VISITOR) ?? '{}');
}

export async function loadSettings(): Promise<void> {
  const [saved, { open }] = await Promise.all([call('settings.read'), call('exhibit.state')]);
  mode.exhibit = open;
  Object.assign(
    settings,
    saved,
    open && { language: saved.exhibit.languages[0], autoRoll: true, ...visitorChoices() },
  );
}

/** For good. */
export async function saveSettings(changes: Partial<Settings>): Promise<void> {
  await call('settings.change', changes);
  Object.assign(settings, changes);
}

/** For good at a desk, and for the visit in an exhibit. */
export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  Object.assign(settings, changes);
  if (mode.exhibit)
    sessionStorage.setItem(VISITOR, JSON.stringify({ ...visitorChoices(), ...changes }));
  else await saveSettings(changes);
}

export function hasVisitorChoices(): boolean {
  return sessionStorage.getItem(VISITOR) !== null;
}

export function forgetVisitor(): Promise<void> {
  sessionStorage.clear();
  return loadSettings();
}

export function stillness(): boolean {
  return settings.reducedMotion || prefersReducedMotion.current;
}
