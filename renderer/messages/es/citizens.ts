export const citizens = {
  'citizens.xinIs': 'Parte de la ciudadanía',
  'citizens.entropyIs': 'Todo lo que Xin tiene en contra',
  'citizens.onBoard': 'En el tablero',
  'citizens.setAside': 'Capturas guardadas',
  'citizens.entropyRenews': 'Entropía empieza cada ronda con un ejército completo.',
  'citizens.drawNote':
    'La ronda termina sin que nadie gane, y cuenta para la siguiente como cualquier otra.',

  'life.line': 'Línea de vida',
  'life.ahead': 'por jugar',
  'life.now': 'en juego',

  'end.checkmate':
    '{winner, select, xin {Xin dio jaque mate a Entropía.} other {Entropía dio jaque mate a Xin.}}',
  'end.no-move':
    '{winner, select, xin {Entropía se quedó sin jugadas y perdió.} other {Xin se quedó sin jugadas y perdió la ronda.}}',
  'end.dice':
    'Salió un uno en cada dado y la ronda se perdió, sin importar lo que hubiera en el tablero.',
  'end.bare-kings': 'Solo quedaban los dos reyes: la ronda acabó en tablas.',
  'end.repetition': 'La misma posición se dio por tercera vez: la ronda acabó en tablas.',
  'end.fifty-moves':
    'Cincuenta jugadas por bando sin capturar ni mover un peón: la ronda acabó en tablas.',
  'end.agreement': 'Ambos bandos acordaron tablas en esta ronda.',

  'phase.birth': 'Nacimiento',
  'phase.captures': 'Capturas',
  'phase.survivors': 'Supervivientes',
  'phase.coin': 'Moneda',
  'phase.dice': 'Dados',
  'phase.birth.says': 'Xin empieza con un rey y lo que cada ciudadano recibe al nacer: {army}.',
  'phase.captures.says':
    'Desde la ronda {round}, Xin recibe las piezas que capturó en la ronda anterior.',
  'phase.survivors.says':
    'Desde la ronda {round}, Xin conserva además las piezas que le quedan en el tablero al acabar una ronda.',
  'phase.grant.says':
    'En la ronda {round}{every, plural, =0 {} one { y en todas las siguientes} other { y luego cada # rondas}}, Xin recibe: {army}.',
  'phase.coin.says':
    'Desde la ronda {round}, si Xin acabó la anterior con una dama, se lanza una moneda. Si sale cruz, {takes, select, all {Xin no conserva ninguna dama} other {Xin pierde las damas que sobrevivieron}}.',
  'phase.dice.says':
    'Desde la ronda {round}, {count, plural, one {se tira un dado} other {se tiran # dados}} antes de cada jugada de Xin. {count, plural, one {Si sale un uno} other {Si solo salen unos}} (1 vez de cada {odds, number}), pierde la ronda.',

  'ledger.born': 'Nace Xin',
  'ledger.ended': 'Fin de la ronda {round}',
  'ledger.title': 'El ejército de Xin para la ronda {round}',
  'ledger.kept': 'Conservadas',
  'ledger.captured': 'Capturadas',
  'ledger.notCarried': 'No se conservan',
  'ledger.lostToCoin': 'Perdidas por la moneda',
  'ledger.army': 'Además del rey',
  'ledger.reserve': 'De ellas, en reserva',
  'ledger.worth': 'Valor, en peones',
  'ledger.begin': 'Jugar la ronda {round}',
  'ledger.prompt': 'Mira lo que tiene Xin y empieza la ronda {round}.',

  'coin.flip': 'Lanzar la moneda',
  'coin.prompt': 'Xin acabó la ronda con una dama. Lanza la moneda.',
  'coin.flying': 'La moneda está en el aire…',
  'coin.heads': 'Cara. La moneda no se lleva nada.',
  'coin.tails':
    'Cruz. La moneda {count, plural, =0 {no se lleva nada, pues no se conservó ninguna dama} one {se lleva la dama} other {se lleva # damas}}.',

  'dice.roll': 'Tirar los dados',
  'dice.auto': 'Tirar por mí',
  'dice.prompt': '{name} debe tirar antes de mover. Toca los dados o el tablero.',
  'dice.rolling': 'Ruedan los dados…',
  'dice.safe': '{values}: el juego sigue.',
  'dice.fatal': '{values}: ronda perdida.',

  'summary.xin-won': 'Xin ganó en la ronda {round}',
  'summary.out-of-rounds': 'Xin se quedó sin rondas',
  'summary.prompt': 'Esta vida ha terminado.',
  'summary.wealth': 'Riqueza al inicio de cada ronda',
  'summary.rules': 'Reglas',
  'summary.luck': 'Suerte',
  'summary.choices': 'Decisiones',
  'summary.rulesSay':
    'Xin nació con {born}, frente a los {entropy} de Entropía. En total, las reglas dieron {granted} y quitaron {forfeited}.',
  'summary.coinSays':
    '{flips, plural, =0 {No se lanzó la moneda.} one {Un lanzamiento de moneda se llevó {lost}.} other {# lanzamientos de moneda, {tails} con cruz, se llevaron {lost}.}}',
  'summary.diceSay':
    '{rolls, plural, =0 {No se tiraron los dados.} one {En una tirada} other {En # tiradas}}{rolls, plural, =0 {} other {, los dados {ended, plural, =0 {no acabaron con ninguna ronda} one {acabaron con una ronda} other {acabaron con # rondas}}.}}',
  'summary.choicesSay':
    'En el tablero, Xin capturó {captured}, ganó {promoted} al coronar y perdió {lost}.',
  'summary.unit': 'La riqueza se cuenta en peones: caballo 3, alfil 3, torre 5, dama 9.',
};
