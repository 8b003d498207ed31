import type { Scenario } from './scenario';

/** The designer's scenario. Every other built-in one is ours. */
export const DEFAULT_SCENARIO = 'american-economic-life';

const AMERICAN: Scenario = {
  name: 'American Economic Life',
  rounds: 12,
  grants: [
    { label: 'Inheritance', round: 1, pieces: {} },
    { label: "Citizen's dividend", round: 1, pieces: {} },
    { label: 'Healthcare', round: 1, pieces: {} },
    { label: 'Bonus queen', round: 5, pieces: { queen: 1 } },
  ],
  capturesFromRound: 2,
  survivorsFromRound: 3,
  queenCoin: { fromRound: 6, tailsTakes: 'all' },
  dice: { fromRound: 9, count: 3 },
};

const [inheritance, dividend, healthcare, bonusQueen] = AMERICAN.grants;

export const BUILT_IN: Record<string, Scenario> = {
  [DEFAULT_SCENARIO]: AMERICAN,
  'born-wealthy': {
    ...AMERICAN,
    name: 'Born Wealthy',
    grants: [
      { ...inheritance, pieces: { queen: 1, rook: 2, bishop: 2, knight: 2, pawn: 8 } },
      dividend,
      healthcare,
      bonusQueen,
    ],
    survivorsFromRound: 2,
  },
};
