export const simulator = {
  'simulator.title': 'Simulator',
  'simulator.lead':
    'One life is an anecdote. Let the same player live a thousand, from different starts.',
  'simulator.scenarios': 'Scenarios to compare (up to {most})',
  'simulator.lives': 'Lives in each',
  'simulator.run': 'Live these lives',
  'simulator.empty':
    'The computer plays both sides by the real rules, and the charts fill in as lives end.',
  'simulator.playedBy':
    'Xin was played at level {xin} and Entropy at level {entropy}, with seed {seed}.',
  'simulator.wonBy': 'Chance of having won, with 95% interval',
  'simulator.wealth': 'Wealth of lives still going: median and middle half',
  'simulator.won':
    'won, of {lives, plural, one {# life} other {# lives}} (95% interval {low} to {high})',
  'simulator.endings': 'How rounds ended',
  'simulator.samples': 'Open a sample life',
  'simulator.sample': 'Life {life}: {round, plural, =0 {out of rounds} other {won in round #}}',
  'outcome.won': 'Xin won',
  'outcome.checkmate': 'Checkmated',
  'outcome.no-move': 'No move left',
  'outcome.dice': 'Lost to the dice',
  'outcome.drawn': 'Drawn',
};
