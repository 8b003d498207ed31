import { parseAction } from '../chess/action';
import { SIDES, type Side } from '../chess/pieces';
import type { Frame } from '../core/game';
import { canonical } from '../formats/canonical';
import { replay } from './games';
import type { Players, Session, SessionHead } from './session';

export function anyonePlays(players: Players): boolean {
  return SIDES.some((side) => !players[side].level);
}

/** Two people who throw their own dice may agree to throw again, as they would at any table. */
export function mayAgreeToThrowAgain({ real, players }: SessionHead): boolean {
  return real === 'dice' && SIDES.every((side) => !players[side].level);
}

/**
 * How many events are left once a person's side has its last choice back, or null if it has made
 * none. The throw before that choice stays, a pass was no choice, and an order that was
 * refused left nothing to take back. A move takes with it the free step that led straight to it.
 */
export function takeBackPoint(frames: readonly Frame[], players: Players): number | null {
  const last = frames.findLastIndex(({ event, order, fen }, index) => {
    if (event?.type === 'resign') return !players[event.side].level;
    if (event?.type === 'draw') return true;
    if (event?.type === 'choice') return !players.white.level;
    if (event?.type !== 'move' || parseAction(event.move)?.kind === 'pass') return false;
    if (order && frames[index + 1]?.fen === fen) return false;
    return !players[frames[index - 1].turn].level;
  });
  if (last < 0) return null;
  const { event, turn, at } = frames[last - 1];
  const stepped =
    frames[last].event?.type === 'move' &&
    event?.type === 'move' &&
    parseAction(event.move)?.kind === 'step' &&
    frames[last - 2].turn === turn;
  return (stepped ? at : frames[last].at) - 1;
}

/** Whose choice a take-back to `at` events undoes. Between two people, that side asks and the other answers. */
export function takeBackAsker(frames: readonly Frame[], at: number): Side {
  const index = frames.findIndex((frame) => frame.at > at);
  const { event } = frames[index];
  if (event?.type === 'resign') return event.side;
  return event?.type === 'choice' ? 'white' : frames[index - 1].turn;
}

/** Whether going back to `at` events would let a person who throws their own coin and dice throw again. */
export function wouldThrowAgain(
  { real, players }: SessionHead,
  frames: readonly Frame[],
  at: number,
): boolean {
  if (!real) return false;
  return frames.some(({ event, at: count }, index) => {
    if (count <= at || !event) return false;
    if (event.type === 'coin' || event.type === 'round') return true;
    return (
      (event.type === 'dice' || event.type === 'refusals') && !players[frames[index - 1].turn].level
    );
  });
}

/** Whether the seed gave every throw after `at` events. Those of a file from elsewhere it may not have. */
export function luckWouldRecur({ setup, events, seed }: Session, at: number): boolean {
  const game = replay(setup, events.slice(0, at));
  return events.slice(at).every((event) => {
    const thrown = game.chance(seed);
    game.apply(event);
    return !thrown || canonical(thrown) === canonical(event);
  });
}
