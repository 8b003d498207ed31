import type { Scenario } from './scenario';

export const DEFAULT_SCENARIO = 'american-economic-life';

/** The scenarios that come with the app, by id. */
export const BUILT_IN: Record<string, Scenario> = {
  [DEFAULT_SCENARIO]: {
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
  },
};
