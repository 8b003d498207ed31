import type { Scenario } from './scenario';

/** The designer's scenario. Every other built-in one is ours, and changes one idea in it. */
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
    description: 'Xin is born with a full army, and keeps what survives from the start.',
    questions: [
      'Did you play better than with a lone king, or did it only feel that way?',
      'Which of your mistakes would have ended a poorer life?',
    ],
    grants: [
      { ...inheritance, pieces: { queen: 1, rook: 2, bishop: 2, knight: 2, pawn: 8 } },
      dividend,
      healthcare,
      bonusQueen,
    ],
    survivorsFromRound: 2,
  },
  'citizens-dividend': {
    ...AMERICAN,
    name: "A Citizen's Dividend",
    description: 'Every round, whatever happened in the last, Xin is given a pawn.',
    questions: [
      'What could you risk, knowing that something would come next round?',
      'Is a little every round worth more or less than a lot once?',
    ],
    grants: [inheritance, { ...dividend, every: 1, pieces: { pawn: 1 } }, healthcare, bonusQueen],
  },
  inheritance: {
    ...AMERICAN,
    name: 'An Inheritance',
    description: 'In round 3, once, Xin inherits two rooks, a bishop and four pawns.',
    questions: [
      'How long did the inheritance last, and what made it last?',
      'Would it have mattered more earlier in life, or later?',
    ],
    grants: [
      dividend,
      healthcare,
      { ...inheritance, round: 3, pieces: { rook: 2, bishop: 1, pawn: 4 } },
      bonusQueen,
    ],
  },
  'safety-net': {
    ...AMERICAN,
    name: 'A Safety Net',
    description: 'There is no coin and there are no dice. Xin still starts with nothing.',
    questions: [
      'With bad luck gone, is the game fair?',
      'Which matters more here: protection from loss, or something to start with?',
    ],
    queenCoin: null,
    dice: null,
  },
  'short-life': {
    ...AMERICAN,
    name: 'A Short Life',
    description:
      'Every phase in five rounds: the queen in round 3, the coin in 4 and the dice in 5.',
    questions: [
      'What does it take to build something when time is short?',
      'Which phase changed the way you played the most?',
    ],
    rounds: 5,
    grants: [inheritance, dividend, healthcare, { ...bonusQueen, round: 3 }],
    queenCoin: { fromRound: 4, tailsTakes: 'all' },
    dice: { fromRound: 5, count: 3 },
  },
};
