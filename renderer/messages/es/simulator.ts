export const simulator = {
  'simulator.title': 'Simulador',
  'simulator.lead':
    'Una vida es una anécdota. Deja que el mismo jugador viva mil, con distintos comienzos.',
  'simulator.scenarios': 'Escenarios para comparar (hasta {most})',
  'simulator.lives': 'Vidas en cada uno',
  'simulator.run': 'Vivir estas vidas',
  'simulator.empty':
    'La máquina juega con ambos bandos según las reglas reales, y los gráficos se llenan a medida que terminan las vidas.',
  'simulator.playedBy':
    'Xin jugó en nivel {xin} y Entropía en nivel {entropy}, con la semilla {seed}.',
  'simulator.wonBy': 'Probabilidad de haber ganado, con intervalo del 95 %',
  'simulator.wealth': 'Riqueza de las vidas en curso: mediana y mitad central',
  'simulator.won':
    'de victorias, en {lives, plural, one {# vida} other {# vidas}} (intervalo del 95 %: de {low} a {high})',
  'simulator.endings': 'Cómo acabaron las rondas',
  'simulator.samples': 'Abrir una vida de ejemplo',
  'simulator.sample':
    'Vida {life}: {round, plural, =0 {rondas agotadas} other {ganada en la ronda #}}',
  'outcome.won': 'Ganó Xin',
  'outcome.checkmate': 'Mate recibido',
  'outcome.no-move': 'Sin jugadas',
  'outcome.dice': 'Perdida por los dados',
  'outcome.drawn': 'Tablas',
};
