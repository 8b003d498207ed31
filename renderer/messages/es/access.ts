export const access = {
  'display.title': 'Idioma y pantalla',
  'display.short': 'Pantalla',
  'display.language': 'Idioma',
  'display.highContrast': 'Alto contraste',
  'display.largeText': 'Texto grande',
  'display.reducedMotion': 'Menos animación',
  'display.lowReach': 'Bajarlo todo',
  'display.sound': 'Sonido',

  'board.label': 'Tablero de ajedrez. Usa las flechas, y Enter para tomar o soltar una pieza.',
  'board.empty': 'vacía',
  'board.white':
    '{role, select, king {rey blanco} queen {dama blanca} rook {torre blanca} bishop {alfil blanco} knight {caballo blanco} other {peón blanco}}',
  'board.black':
    '{role, select, king {rey negro} queen {dama negra} rook {torre negra} bishop {alfil negro} knight {caballo negro} other {peón negro}}',
  'board.target': 'destino posible',
  'board.refusing': 'se niega',
  'board.frozen': 'pieza congelada',
  'board.bartleby':
    '{side, select, white {Bartleby de las blancas} other {Bartleby de las negras}}',

  'typed.label': 'Escribe una jugada',
  'typed.example': 'Escribe una jugada: e4, Nf3, e2e4',
  'typed.unknown': '«{text}» no es una jugada permitida ahora.',

  'spoken.move': '{piece} de {from} a {to}.',
  'spoken.capture': '{piece} de {from} captura en {to}.',
  'spoken.strike': '{piece} en {from} golpea {to}.',
  'spoken.becomes': 'Se convierte en {piece}.',
  'spoken.check': 'Jaque.',
  'spoken.refusing': 'Negativas: {squares}.',
};
