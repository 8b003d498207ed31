import { prefersReducedMotion } from 'svelte/motion';
import type { Settings } from '../../engine/settings';
import { call } from './api';

/** Filled by `loadSettings` before anything is shown. */
export const settings = $state({} as Settings);

export async function loadSettings(): Promise<void> {
  Object.assign(settings, await call('settings.read'));
}

export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  Object.assign(settings, changes);
  await call('settings.change', changes);
}

export function stillness(): boolean {
  return prefersReducedMotion.current;
}
