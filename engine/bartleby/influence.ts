import { MAX_PIECES, type Board } from '../chess/board';
import { fileOf, NO_SQUARE, rankOf } from '../chess/squares';
import type { Roll } from '../core/events';
import type { Frame } from '../core/game';

/** In king steps. */
export const REACH = 2;

/** Among a turn's rolls, which go by square, the name of Bartleby's own. */
export const OWN_ROLL = 'bartleby';

/** Whether a Bartleby on `bartleby`, which may be `NO_SQUARE`, acts on `square`. */
export function influences(bartleby: number, square: number): boolean {
  return (
    bartleby !== NO_SQUARE &&
    Math.abs(fileOf(bartleby) - fileOf(square)) <= REACH &&
    Math.abs(rankOf(bartleby) - rankOf(square)) <= REACH
  );
}

export function squaresHeld(board: Board, colour: number): number[] {
  const first = colour * MAX_PIECES;
  return [...board.pieces.subarray(first, first + board.sizes[colour])];
}

export function refuses(roll: Roll): boolean {
  return typeof roll === 'number' ? roll >= 4 : roll === 'tails';
}

/** Whether this is the throw by which an ordered move was made, so that the next turn has begun. */
export function isObeyed({ order, event }: Pick<Frame, 'order' | 'event'>): boolean {
  return Boolean(order) && event?.type === 'refusals' && !Object.values(event.rolls).some(refuses);
}

/** False for a free step or an order, and for a refusal of one: what the turn began with is old news by then. */
export function opensTurn(frame: Pick<Frame, 'order' | 'event'> & { stepped: boolean }): boolean {
  return frame.order ? isObeyed(frame) : !frame.stepped;
}

/** How many pieces refuse this turn, of those that might have. The frozen count; Bartleby is no piece. */
export function refusalCount(turn: {
  rolls: Record<string, Roll>;
  refusing: string[];
}): Record<'refused' | 'rolled', number> {
  const thrown = Object.keys(turn.rolls);
  const pieces = (names: string[]): number =>
    new Set([...names, ...turn.refusing].filter((name) => name !== OWN_ROLL)).size;
  return {
    refused: pieces(thrown.filter((name) => refuses(turn.rolls[name]))),
    rolled: pieces(thrown),
  };
}
