import { parseAction } from '../chess/action';
import { SIDES } from '../chess/pieces';
import type { Frame } from '../core/game';
import { canonical } from '../formats/canonical';
import { replay } from './games';
import type { Players, Session } from './session';

export function againstComputer(players: Players): boolean {
  return SIDES.filter((side) => players[side].level).length === 1;
}

/**
 * How many events are left once the person's side has its last choice back, or null if it has made
 * none. The throw before that choice stays, a pass was no choice, and an order that was
 * refused left nothing to take back.
 */
export function takeBackPoint(frames: readonly Frame[], players: Players): number | null {
  const last = frames.findLast(({ event, order, fen }, index) => {
    if (event?.type === 'resign') return !players[event.side].level;
    if (event?.type === 'choice') return !players.white.level;
    if (event?.type !== 'move' || parseAction(event.move)?.kind === 'pass') return false;
    if (order && (frames[index + 1]?.fen ?? fen) === fen) return false;
    return !players[frames[index - 1].turn].level;
  });
  return last ? last.at - 1 : null;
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
