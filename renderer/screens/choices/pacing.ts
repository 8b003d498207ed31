import type { Pacing } from '../exhibit/visit/director';

/** Most of a round goes to reading what was gained and lost. */
export const FILM: Pacing = {
  life: 84_000,
  round: 11_000,
  share: { carry: 0.45, play: 0.35, ending: 0.2 },
  opensByHand: false,
  stopsAtFirstEnd: true,
};

/** Milliseconds, for the same choices to be lived from another start. */
export const REPLAY_TIME = 6000;
