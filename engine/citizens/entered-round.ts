/** What can and cannot be said of a round whose moves nobody recorded. */
import { FULL_ARMY, headcount, lacking, muster, type Army } from '../chess/army';
import type { Reason } from '../core/errors';
import type { RoundEvent } from '../core/events';
import { diceIn } from './rules/dice';
import type { Ledger } from './rules/entries';
import type { Scenario } from './scenario';
import type { Round } from './story';

type Opening = Pick<Round, 'number' | 'ledger'>;

/** Xin's pieces on the board as the round begins. */
export function deployed({ army, reserve }: Ledger): Army {
  return lacking(army, reserve);
}

/** The fewest promotions by which a side that began with `start` can have had `seen`. */
export function promotionsFor(seen: Army, start: Army): Army {
  return { ...lacking(seen, start), pawn: 0 };
}

export function diceCanEnd(scenario: Scenario, { number, ledger }: Opening): boolean {
  return diceIn(scenario, number) > 0 && !ledger.lasting.covers?.dice;
}

function pawnsNeeded(seen: Army, start: Army): number {
  return seen.pawn + headcount(promotionsFor(seen, start));
}

/** A lone king gives no check, and one minor piece mates only a king that has something in its way. */
function canMate(army: Army, defenders: number): boolean {
  const size = headcount(army);
  return size > 1 || (size === 1 && (defenders > 0 || army.bishop + army.knight === 0));
}

/** Why the round cannot have gone so, or null if it can. */
export function objectionTo(event: RoundEvent, scenario: Scenario, round: Opening): Reason | null {
  const { end, winner } = event;
  const [captured, survivors] = [muster(event.captured), muster(event.survivors)];
  const decisive = end === 'checkmate' || end === 'no-move';
  if (decisive ? !winner : winner !== (end === 'dice' ? 'entropy' : null))
    return { code: 'wrongWinner', end: decisive ? 'decisive' : end };
  if (end === 'dice' && !diceCanEnd(scenario, round)) return { code: 'noFatalDice' };

  const taken = pawnsNeeded(captured, FULL_ARMY);
  if (taken > FULL_ARMY.pawn)
    return { code: 'tooManyCaptured', needed: taken, limit: FULL_ARMY.pawn };
  const start = deployed(round.ledger);
  const kept = pawnsNeeded(survivors, start);
  if (kept > start.pawn) return { code: 'tooManyKept', needed: kept, limit: start.pawn };

  const [xins, entropys] = [headcount(survivors), headcount(FULL_ARMY) - headcount(captured)];
  const bare = xins + entropys === 0;
  if (bare !== (end === 'bare-kings')) return { code: bare ? 'onlyKingsLeft' : 'notBareKings' };
  if (end !== 'checkmate' || !winner) return null;
  // A pawn of Entropy's that was not captured may have become a queen.
  const atBest = taken < FULL_ARMY.pawn ? muster({ queen: entropys }) : officersLeft(captured);
  const mates = winner === 'xin' ? canMate(survivors, entropys) : canMate(atBest, xins);
  return mates ? null : { code: 'cannotMate', winner };
}

function officersLeft(captured: Army): Army {
  return { ...lacking(FULL_ARMY, captured), pawn: 0 };
}
