export const home = {
  'home.eyebrow': 'Un ajedrez que defiende una idea',
  'home.title': '¿Es un juego justo?',
  'home.menu': 'Más',
  'home.citizens.pitch':
    'Naces con un rey solo, frente a un ejército completo. Conserva lo que puedas de ronda en ronda. Te basta con ganar una vez.',
  'home.citizens.new': 'Nueva vida',
  'home.continue': 'Continuar',

  'new.players': '¿Quién juega?',
  'new.playedBy': 'Quién juega con {side}',
  'new.level': 'Nivel de {side}',
  'new.name': 'Nombre para {side} (opcional)',
  'new.seed': 'Semilla (opcional)',
  'new.seedHint':
    'Las mesas que usen el mismo número tendrán las mismas monedas y los mismos dados.',
  'new.seedInvalid': 'La semilla debe ser un número entero de 0 a {max, number}.',
  'new.start': 'Empezar',

  'about.title': 'Acerca de y créditos',
  'about.lead': 'El ajedrez es la imagen de una lucha justa. Estos juegos cambian la imagen.',
  'about.games': 'Los juegos',
  'about.citizens':
    'El Ajedrez del ciudadano y su escenario «La vida económica estadounidense» son de autoría anónima. Donde sus reglas callan decidimos nosotros, y así se indica en «Cómo jugar».',
  'about.assets': 'Piezas, tipografía y sonido',
  'about.pieces': 'Piezas de ajedrez de Colin M. L. Burnett (GPL-2.0-or-later).',
  'about.fonts':
    'Fraunces, de Undercase Type, y Atkinson Hyperlegible Next, del Braille Institute of America (ambas con SIL Open Font License 1.1).',
  'about.icons':
    'Iconos de los colaboradores de Lucide (ISC). Bartleby, la moneda y los dados se dibujaron para esta aplicación, que también sintetiza sus propios sonidos.',
  'about.translations': 'Los textos en español y francés fueron traducidos por un modelo de IA.',
  'about.software': 'El software',
  'about.libraries':
    'Hecho con Electron, Svelte, chessground (del equipo de Lichess), chess.js, SQLite y better-sqlite3.',
  'about.licence':
    'Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía.',
  'about.copy': 'Esta copia',
  'about.version': 'Versión {version}, con Electron {electron}',
  'about.data': 'Las sesiones se guardan solo en este equipo, en {dataDir}',
};
