import type { View } from '../../electron/live-session';
import type { AnyFrame } from '../../engine/games';
import { stillness } from '../app/settings.svelte';
import type { Sound } from '../app/sound';

/** Milliseconds. */
export const PACE = {
  coin: 1600,
  firstDice: 1000,
  /** Dice hurry, since they come every turn. */
  dice: 380,
  refusals: 850,
  /** Long enough to read why a turn is being passed. */
  pass: 2200,
  /** Lets a piece arrive before the next turn’s dice fall. */
  slide: 180,
  /** Long enough to see how a round ended before a card covers it. */
  ending: 1000,
};

function pieceCount(fen: string): number {
  return fen.split(' ')[0].replace(/[\d/]/g, '').length;
}

/** How a newly revealed frame is staged. */
export function staging(
  frames: AnyFrame[],
  index: number,
  view: View,
): { dwell: number; sound?: Sound } {
  const { event, fen } = frames[index];
  const motion = (time: number): number => (stillness() ? 0 : time);
  if (event?.type === 'coin') return { dwell: motion(PACE.coin), sound: 'coin' };
  if (event?.type === 'refusals') return { dwell: motion(PACE.refusals), sound: 'dice' };

  const next = frames[index + 1];
  const ends = next
    ? !next.event || next.event.type === 'coin'
    : !view.awaiting || view.awaiting === 'coin';
  if (event?.type === 'dice') {
    const first = frames.findIndex((frame) => frame.event?.type === 'dice') === index;
    const tumble = first ? PACE.firstDice : PACE.dice;
    return { dwell: motion(tumble + (ends ? PACE.ending : 0)), sound: 'dice' };
  }
  if (ends) {
    const won = !next && view.story.status.endsWith('-won');
    return { dwell: motion(PACE.ending), sound: won ? 'win' : 'loss' };
  }
  return {
    dwell: view.awaiting === 'refusals' ? motion(PACE.slide) : 0,
    sound: pieceCount(fen) < pieceCount(frames[index - 1].fen) ? 'capture' : 'move',
  };
}
