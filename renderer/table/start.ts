import type { SessionHead } from '../../engine/games/session';
import { call, type Input } from '../base/api';
import { room } from '../base/room.svelte';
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
  if (room.view?.match?.id === id) return go({ screen: 'room' });
  const ofChoices = presenterOf(setup).ofChoices?.(setup);
  const alone = !players.white.level && players.black.level && !twin && !real;
  go({ screen: ofChoices && alone ? 'choices' : 'play', id });
}

/** Opens the room for a game between two people, who each join from a device. */
export async function playOnTwoDevices(game: Input<'room.openForFriends'>): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    room.hear(await call('room.openForFriends', game));
    go({ screen: 'room' });
  } finally {
    starting = false;
  }
}

export function startAndEnter(input: Input<'play.start'>): Promise<void> {
  return enterSession(() => call('play.start', input));
}
