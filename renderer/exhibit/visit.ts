import type { Place } from '../../engine/exhibit/visits';
import type { Setup } from '../../engine/games';
import { call } from '../app/api';
import { notify } from '../app/notices.svelte';
import { go } from '../app/router.svelte';
import { forgetVisitor, mode, settings } from '../app/settings.svelte';
import { startSession } from '../play/start';
import { prepareOdds } from './offer';

let place: Place | null = null;
let lastActive = performance.now();

/** Someone is here: they touched something, or are watching a time-lapse they asked for. */
export function noteActivity(): void {
  lastActive = performance.now();
}

export function idleSeconds(): number {
  return (performance.now() - lastActive) / 1000;
}

/** Brings the visit's record up to date. The first call starts a visit. */
export function reach(next: Place | null = place): void {
  if (!mode.exhibit || !next) return;
  place = next;
  // Statistics are not worth troubling a visitor about; the main process logs the failure.
  call('exhibit.visit', { place, language: settings.language }).catch(() => undefined);
}

/** Back to the attract loop, with nothing left of the visitor or of an unlocked staff screen. */
export async function resetExhibit(): Promise<void> {
  place = null;
  notify(null);
  go({ screen: 'attract' });
  await call('exhibit.reset');
  await forgetVisitor();
}

export function playAsVisitor(setup: Setup, together = false): Promise<void> {
  // For a visitor who arrives before the attract loop has asked for them.
  if (setup.game === 'citizens') prepareOdds();
  return startSession({
    setup,
    players: { white: {}, black: together ? {} : { level: settings.exhibit.level } },
  });
}
