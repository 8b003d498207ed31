import type { SessionHead } from '../../engine/games/session';
import { call, type Input } from '../base/api';
import { go } from '../base/router.svelte';
import { presenterOf } from './presenter';

let starting = false;

/** Goes to the session that `create` makes. A double tap makes only one. */
export async function enterSession(
  create: () => Promise<string>,
  screen: 'play' | 'visit' | 'choices' = 'play',
): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    go({ screen, id: await create() });
  } finally {
    starting = false;
  }
}

/** A built-in life of choices goes on as its film, and anything else at the table. */
export function resume({
  id,
  setup,
  players,
  twin,
  real,
}: Pick<SessionHead, 'id' | 'setup' | 'players' | 'twin' | 'real'>): void {
  const ofChoices = presenterOf(setup).ofChoices?.(setup);
  const alone = !players.white.level && players.black.level && !twin && !real;
  go({ screen: ofChoices && alone ? 'choices' : 'play', id });
}

export function startAndEnter(input: Input<'play.start'>): Promise<void> {
  return enterSession(() => call('play.start', input));
}
