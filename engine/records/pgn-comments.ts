/** What PGN has no notation for, in words. */
import type { BartlebyFrame } from '../bartleby/story';
import { KINDS } from '../chess/pieces';
import type { Army } from '../citizens/army';
import type { Ledger } from '../citizens/story';
import type { GameEvent } from '../events';

/** For example "1 queen, 2 pawns", and empty for no pieces. */
export function armyInWords(army: Army | null): string {
  return KINDS.filter((kind) => army?.[kind])
    .map((kind) => `${army?.[kind]} ${kind}${army?.[kind] === 1 ? '' : 's'}`)
    .join(', ');
}

export function ledgerInWords(ledger: Ledger): string[] {
  const lines = [
    ['Captured', armyInWords(ledger.captured)],
    ['Kept', armyInWords(ledger.kept)],
    ['Coin', ledger.coin],
    ['Lost to the coin', armyInWords(ledger.lostToCoin)],
    ...ledger.grants.map(({ label, pieces }) => [label, armyInWords(pieces) || 'nothing']),
    ['In reserve', armyInWords(ledger.reserve)],
  ];
  return lines.filter(([, what]) => what).map(([label, what]) => `${label}: ${what}.`);
}

/** Nothing for an ordinary move, or for a coin or ending, which are told with their round. */
export function eventInWords(event: GameEvent): string[] {
  if (event.type === 'dice') return [`Dice: ${event.values.join(' ')}.`];
  if (event.type === 'refusals') {
    const rolls = Object.entries(event.rolls).map((entry) => entry.join(' '));
    return [`Rolls: ${rolls.join(', ')}.`];
  }
  if (event.type !== 'move') return [];
  if (event.move === 'pass') return ['Pass.'];
  if (event.move.startsWith('@')) return [`Bartleby to ${event.move.slice(1)}.`];
  return event.move.includes('*') ? [`Strike: ${event.move}.`] : [];
}

export function refusalsInWords({ resigned, refusing, waived }: BartlebyFrame): string[] {
  return [
    resigned && `Bartleby resigns on ${resigned}.`,
    refusing.length > 0 && `Refusing: ${refusing.join(', ')}.`,
    waived && 'Refusals are waived, to answer the check.',
  ].filter((words) => typeof words === 'string');
}
