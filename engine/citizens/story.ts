import type { RoundEnd } from '../core/events';
import type { Frame } from '../core/game';
import type { Army } from '../chess/army';
import type { Ledger } from './rules/entries';
import type { Scenario } from './scenario';

export interface Round {
  /** Counted from 1. */
  number: number;
  /** How many events had been applied when the round was set up. */
  at: number;
  /** FEN. */
  start: string;
  ledger: Ledger;
  /** What Xin has captured in this round so far. */
  captures: Army;
  /** Xin's pieces on the board, now or when the round ended. */
  survivors: Army;
  /** What Xin's pawns have been promoted to in this round so far. */
  promotions: Army;
  plies: number;
  /** How many times the dice were rolled. */
  rolls: number;
  end: RoundEnd | null;
  winner: 'xin' | 'entropy' | null;
  /** It was played at a real board. Its plies and rolls are not known, and its promotions are the fewest possible. */
  entered?: true;
  /** Of the throws that people made themselves: the coin that led into the round, and how many rolls. */
  coinEntered?: true;
  rollsEntered?: number;
}

export interface CitizensStory {
  game: 'citizens';
  status: 'playing' | 'xin-won' | 'out-of-rounds';
  scenario: Scenario;
  /** Every round that has been set up. */
  rounds: Round[];
  /** While the coin or a choice is awaited: the next round's ledger as it stands, with its `offers`. */
  pending: Ledger | null;
}

export interface CitizensFrame extends Frame {
  /** What Xin has captured in this round so far. */
  captures: Army;
}
