export const rules = {
  'rules.title': 'Cómo jugar',
  'rules.pieces': 'Cómo mueven las piezas',
  'rules.ours': 'Nuestro criterio',
  'rules.oursNote':
    'En estos puntos las reglas originales callan o no son claras, así que las decisiones son nuestras.',

  'rules.citizens.lead':
    'Xin es parte de la ciudadanía. Entropía es todo lo que Xin tiene en contra. Una vida es una serie de rondas, cada una es una partida de ajedrez, y a Xin le basta con ganar una.',
  'rules.citizens.board': 'El tablero al nacer en «{scenario}»',
  'rules.citizens.entropy':
    'Entropía empieza cada ronda con un ejército completo. Xin siempre tiene un rey.',
  'rules.citizens.move': 'En cada turno se mueve una pieza, y mover es obligatorio.',
  'rules.citizens.noMove': 'Quien no tiene jugada legal pierde la ronda, esté o no en jaque.',
  'rules.citizens.win':
    'Si Xin gana una ronda, la vida termina ahí. Si no, empieza la siguiente ronda.',
  'rules.citizens.question':
    'Quien creó el juego nunca dice qué representan la dama, la moneda o los dados. ¿Tú qué crees?',
  'rules.citizens.phases': 'Las fases de «{scenario}»',
  'ruling.rounds': 'Esta vida tiene {rounds, plural, one {una ronda} other {# rondas}}.',
  'ruling.white':
    'Xin juega con blancas y mueve primero. El ejército completo de Entropía incluye las torres.',
  'ruling.castling': 'Xin puede enrocar con una torre que haya empezado la ronda en la esquina.',
  'ruling.resign': 'Nadie abandona una ronda: si no, Xin podría asegurar cada captura al instante.',
  'ruling.draws':
    'Una ronda es tablas si solo quedan los reyes, por triple repetición, tras cincuenta jugadas por bando sin capturar ni mover un peón, o por acuerdo. Con rey y pieza menor se sigue jugando.',
  'ruling.carry':
    'Acabe como acabe la ronda, las piezas pasan igual a la siguiente, y un peón coronado cuenta como su nueva pieza.',
  'ruling.coin':
    'Hay una sola moneda, haya las damas que haya. No afecta a las ayudas de esa ronda.',
  'ruling.deploy':
    'Las piezas ocupan sus casillas iniciales y luego llenan las filas 1 a 4 desde el centro. Lo que no cabe espera en reserva.',

  'moves.lead':
    'Para capturar una pieza, mueve a su casilla. Un rey atacado está en jaque y debe librarse de inmediato. Si no puede, es jaque mate.',
  'moves.king': 'Una casilla en cualquier dirección, pero nunca a una atacada.',
  'moves.queen': 'Cualquier distancia en línea recta o en diagonal.',
  'moves.rook': 'Cualquier distancia en línea recta.',
  'moves.bishop': 'Cualquier distancia en diagonal.',
  'moves.knight': 'Dos casillas en una dirección y una hacia un lado. Salta sobre otras piezas.',
  'moves.pawn':
    'Una casilla hacia delante, o dos desde su fila inicial. Captura en diagonal, y en la última fila se convierte en una pieza más fuerte.',
  'moves.special':
    'Dos jugadas especiales. Para enrocar, mueve el rey dos casillas hacia una torre, que salta sobre él; ninguno debe haberse movido antes. Al paso, un peón que acaba de avanzar dos casillas puede capturarse como si hubiera avanzado una.',
};
