import { call, type Input } from '../app/api';
import { go } from '../app/router.svelte';

let starting = false;

/** Goes to the session that `create` makes. A double tap makes only one. */
export async function enterSession(create: () => Promise<string>): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    go({ screen: 'play', id: await create() });
  } finally {
    starting = false;
  }
}

export function startSession(input: Input<'play.start'>): Promise<void> {
  return enterSession(() => call('play.start', input));
}
