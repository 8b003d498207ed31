export const bartleby = {
  'game.bartleby': 'Ajedrez de Bartleby',
  'side.bartleby.white': 'Blancas',
  'side.bartleby.black': 'Negras',
  'home.bartleby.pitch':
    'Dos ejércitos iguales y un callado escribiente en cada bando. Las piezas cercanas a él pueden decidir que preferirían no moverse.',
  'home.bartleby.new': 'Nueva partida',
  'about.bartleby':
    'El Ajedrez de Bartleby es obra de Chris Trottier, a partir del relato de Herman Melville «Bartleby, el escribiente» (1853).',

  'bartleby.name': 'Bartleby',
  'bartleby.preferNot': 'Preferiría no hacerlo.',
  'bartleby.chance': 'Las negativas se deciden con',
  'bartleby.die': 'Un dado',
  'bartleby.coin': 'Una moneda',
  'bartleby.strikeInPlace': 'Regla de la casa: golpear sin moverse',
  'bartleby.place': '{name}: toca una casilla de tu primera fila para colocar a tu Bartleby.',
  'bartleby.rolling': '{name}: ¿qué piezas están dispuestas?',
  'bartleby.toMove':
    'Turno de {name}. {count, plural, =0 {Todas las piezas están dispuestas.} one {Una pieza preferiría no hacerlo.} other {# piezas preferirían no hacerlo.}}',
  'bartleby.lift': 'Mover a Bartleby',
  'bartleby.lifted': 'Elige una casilla junto a Bartleby. Moverlo gasta el turno.',
  'bartleby.to': 'Bartleby a {square}',
  'bartleby.passing': '{name}: hay que pasar.',
  'bartleby.resigned':
    'El Bartleby de {name} se ha negado cuatro veces seguidas y renuncia: a su alrededor, todo se congela un turno.',
  'bartleby.waived':
    'Ninguna pieza dispuesta puede responder al jaque, así que las negativas de {name} se anulan este turno.',
  'bartleby.mustPass':
    'Ninguna pieza de {name} quiere y puede moverse a la vez, así que el turno pasa.',
  'bartleby.unplaced': 'Espera a que lo coloquen.',
  'bartleby.gone': 'Ha renunciado y dejado el tablero.',
  'bartleby.count':
    '{count, plural, =0 {Ninguna negativa} one {Una negativa} other {# negativas seguidas}}. Con {patience}, renuncia.',
  'bartleby.key.willing': '{chance, select, die {1, 2 o 3} other {Cara}}: acepta moverse.',
  'bartleby.key.refusing': '{chance, select, die {4, 5 o 6} other {Cruz}}: se niega este turno.',
  'bartleby.key.frozen': 'Congelada: se niega sin tirada.',
  'bartleby.key.strike': 'Una pieza que se niega puede eliminar, sin moverse, otra a la que ataca.',
  'bartleby.drawNote': 'La partida termina sin que nadie gane.',
  'bartleby.resign': 'Rendirse',
  'bartleby.resignTitle': '¿Quién se rinde?',
  'bartleby.resigns': '{name}: me rindo',
  'bartleby.won': 'Victoria de {name}',
  'bartleby.drawn': 'Tablas',
  'log.pass': 'Pasa',
  'log.resign': 'Se rinde',
  'log.refused': 'Negativas: {refused} de {rolled}',

  'gameEnd.checkmate': 'Jaque mate',
  'gameEnd.stalemate': 'Rey ahogado',
  'gameEnd.dead-position': 'Ningún bando puede dar mate',
  'gameEnd.repetition': 'Tres veces la misma posición',
  'gameEnd.fifty-moves': 'Cincuenta jugadas sin progreso',
  'gameEnd.agreement': 'De común acuerdo',
  'gameEnd.resignation': 'Por abandono de {name}',

  'tally.refusals':
    '{refusals, plural, one {# negativa} other {# negativas}} en {rolls, plural, one {# tirada} other {# tiradas}}',
  'tally.freezes': 'Negativas por congelación: {count}',
  'tally.passes': 'Pases forzados: {count}',
  'tally.waivers': 'Anulaciones por jaque: {count}',
  'tally.strikes': 'Golpes: {count}',
  'tally.resigned':
    '{move, plural, =0 {Bartleby se quedó hasta el final} other {Bartleby renunció en la jugada #}}',

  'rules.bartleby.lead':
    'Ajedrez normal, pero cada bando tiene además un Bartleby, y las piezas cercanas a él pueden negarse a moverse.',
  'rules.bartleby.board':
    'Un tablero con dos Bartlebys y las casillas bajo su influencia sombreadas',
  'rules.bartleby.place':
    'Colócalo en tu primera fila. Se mueve una casilla en cualquier dirección, y nunca captura ni es capturado.',
  'rules.bartleby.influence':
    'Su influencia alcanza dos casillas a su alrededor y afecta a ambos colores.',
  'rules.bartleby.roll':
    'En cada turno se lanza un dado o una moneda por cada pieza tuya bajo alguna influencia.',
  'rules.bartleby.resign':
    'Si un Bartleby se niega cuatro turnos seguidos, renuncia, y a su alrededor todos se niegan un turno.',
  'rules.bartleby.win': 'Gana quien da jaque mate. Sin ningún Bartleby, es el ajedrez de siempre.',
  'rules.bartleby.story':
    'En el relato de Melville, un abogado de Wall Street contrata a un copista pálido e incansable. Un día le pide que revise un documento y él, con suavidad, se niega. Luego se niega a copiar, a marcharse y, al final, a comer, y su frase se cuela en el habla de toda la oficina.',
  'ruling.token':
    'Bartleby comparte casilla con cualquier pieza y no bloquea nada. Los dos nunca comparten una. Las blancas colocan primero.',
  'ruling.turn':
    'Moverlo gasta el turno, así que no se permite en jaque. La distancia se cuenta en pasos de rey.',
  'ruling.rolls':
    'También se tira por él. Por una pieza bajo ambas influencias se tira una sola vez.',
  'ruling.attack':
    'Una pieza que se niega sigue dando jaque, clavando y defendiendo. Para enrocar, rey y torre deben estar dispuestos.',
  'ruling.waiver':
    'En jaque y sin respuesta permitida, las negativas se anulan. Sin jaque ni jugada permitida, pasas.',
  'ruling.freeze':
    'Renuncia en el acto: las piezas cercanas de quien juega se niegan ahora, y las del rival, en su próximo turno.',
  'ruling.gameDraws':
    'Hay tablas por ahogado, posición muerta, triple repetición o cincuenta jugadas. Se comprueba antes de tirar.',
  'ruling.strike':
    'Golpear sin moverse es nuestra regla de la casa, y solo se aplica si se elige al empezar.',
};
