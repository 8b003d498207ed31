import { call, type Input } from '../app/api';
import { go } from '../app/router.svelte';

let starting = false;

/** Starts a session and goes to it. A double tap starts only one. */
export async function startSession(input: Input<'play.start'>): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    go({ screen: 'play', id: await call('play.start', input) });
  } finally {
    starting = false;
  }
}
