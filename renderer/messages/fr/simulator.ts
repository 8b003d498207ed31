export const simulator = {
  'simulator.title': 'Simulateur',
  'simulator.lead':
    'Une vie n’est qu’une anecdote. Faites-en vivre mille au même joueur, avec des départs différents.',
  'simulator.scenarios': 'Scénarios à comparer (jusqu’à {most})',
  'simulator.lives': 'Vies par scénario',
  'simulator.run': 'Vivre ces vies',
  'simulator.empty':
    'L’ordinateur joue les deux camps selon les vraies règles, et les graphiques se remplissent au fil des vies.',
  'simulator.playedBy':
    'Xin a joué au niveau {xin} et Entropie au niveau {entropy}, avec la graine {seed}.',
  'simulator.wonBy': 'Chances d’avoir gagné, avec intervalle à 95 %',
  'simulator.wealth': 'Richesse des vies en cours : médiane et moitié centrale',
  'simulator.won':
    'de victoires, sur {lives, plural, one {# vie} other {# vies}} (intervalle à 95 % : de {low} à {high})',
  'simulator.endings': 'Issue des manches',
  'simulator.samples': 'Ouvrir un exemple de vie',
  'simulator.sample':
    'Vie {life} : {round, plural, =0 {manches épuisées} other {gagnée à la manche #}}',
  'outcome.won': 'Xin a gagné',
  'outcome.checkmate': 'Mat subi',
  'outcome.no-move': 'Plus de coup',
  'outcome.dice': 'Perdue aux dés',
  'outcome.drawn': 'Nulle',
};
