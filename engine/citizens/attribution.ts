import { KINDS } from '../chess/pieces';
import { muster, wealth, WORTH } from './army';
import type { CitizensStory, Round } from './story';

/**
 * Where Xin's wealth came from and went, in pawns. The books balance: granted + captured +
 * promoted − forfeited − lostToCoin − lost is what Xin holds in the latest round, on the board,
 * in reserve and as captures.
 */
export interface Attribution {
  rules: {
    granted: number;
    /** Held at a round's end, but not carried over to the next. */
    forfeited: number;
  };
  luck: {
    flips: number;
    tails: number;
    lostToCoin: number;
    rolls: number;
    roundsLostToDice: number;
  };
  choices: {
    captured: number;
    /** Taken by Entropy. */
    lost: number;
    /** What promotions added, beyond the pawns they used up. */
    promoted: number;
  };
}

export function attribute({ rounds }: CitizensStory): Attribution {
  const total = (amount: (round: Round, index: number) => number): number =>
    rounds.reduce((sum, round, index) => sum + amount(round, index), 0);
  return {
    rules: {
      granted: total(({ ledger }) => wealth(muster(...ledger.grants.map(({ pieces }) => pieces)))),
      forfeited: total((round, index) => (index > 0 ? forfeited(rounds[index - 1], round) : 0)),
    },
    luck: {
      flips: total(({ ledger }) => Number(ledger.coin !== null)),
      tails: total(({ ledger }) => Number(ledger.coin === 'tails')),
      lostToCoin: total(({ ledger }) => wealth(ledger.lostToCoin)),
      rolls: total(({ rolls }) => rolls),
      roundsLostToDice: total(({ end }) => Number(end === 'dice')),
    },
    choices: {
      captured: total(({ captures }) => wealth(captures)),
      lost: total(lost),
      promoted: total(promoted),
    },
  };
}

function forfeited(ended: Round, { ledger }: Round): number {
  const held = muster(ended.captures, ended.survivors, ended.ledger.reserve);
  return wealth(held) - wealth(ledger.captured ?? {}) - wealth(ledger.kept ?? {});
}

function promoted({ promotions }: Round): number {
  return KINDS.reduce((sum, kind) => sum + promotions[kind] * (WORTH[kind] - WORTH.pawn), 0);
}

function lost(round: Round): number {
  const deployed = wealth(round.ledger.army) - wealth(round.ledger.reserve);
  return deployed + promoted(round) - wealth(round.survivors);
}
