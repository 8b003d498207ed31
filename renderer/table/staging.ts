import type { Seat } from '../../electron/play/live-session';
import { isEnteredThrow } from '../../engine/core/events';
import type { AnyFrame } from '../../engine/games/games';
import type { Sound } from '../base/sound';

/** Milliseconds. */
export const PACE = {
  coin: 1600,
  firstDice: 1000,
  /** Dice hurry, since they come every turn. */
  dice: 380,
  refusals: 850,
  /** Long enough to read why a turn is being passed. */
  pass: 2200,
  /** Long enough to read that a Bartleby has resigned, or that refusals are waived. */
  notice: 4000,
  /** Lets a piece arrive before the next turn’s dice fall. */
  slide: 180,
  /** Long enough to see how a round ended before a card covers it. */
  ending: 1000,
};

/** Whether an event, or what is awaited, comes between rounds and belongs to the next. */
export function opensRound(type: string | null | undefined): boolean {
  return type === 'coin' || type === 'choice';
}

function pieceCount(fen: string): number {
  return fen.split(' ')[0].replace(/[\d/]/g, '').length;
}

/** How the frame at `index`, which has just been revealed, is staged. */
export function staging(
  frames: AnyFrame[],
  index: number,
  view: Pick<Seat, 'awaiting' | 'story'>,
  firstDice: boolean,
): { dwell: number; sound: Sound } {
  const { event, fen } = frames[index];
  // People have seen their own throw land.
  if (isEnteredThrow(event) && event?.type !== 'dice') return { dwell: 0, sound: 'move' };
  if (event?.type === 'coin') return { dwell: PACE.coin, sound: 'coin' };
  if (event?.type === 'choice') return { dwell: 0, sound: 'move' };
  if (event?.type === 'refusals') return { dwell: PACE.refusals, sound: 'dice' };

  const next = frames[index + 1];
  const ends = next
    ? !next.event || opensRound(next.event.type)
    : !view.awaiting || opensRound(view.awaiting);
  if (event?.type === 'dice') {
    const tumble = firstDice ? PACE.firstDice : PACE.dice;
    return { dwell: tumble + (ends ? PACE.ending : 0), sound: 'dice' };
  }
  if (ends) {
    const won = !next && view.story.status.endsWith('-won');
    return { dwell: PACE.ending, sound: won ? 'win' : 'loss' };
  }
  return {
    dwell: view.awaiting === 'refusals' ? PACE.slide : 0,
    sound: pieceCount(fen) < pieceCount(frames[index - 1].fen) ? 'capture' : 'move',
  };
}
