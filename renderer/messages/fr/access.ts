export const access = {
  'display.title': 'Langue et affichage',
  'display.short': 'Affichage',
  'display.language': 'Langue',
  'display.highContrast': 'Contraste élevé',
  'display.largeText': 'Grand texte',
  'display.reducedMotion': 'Moins d’animations',
  'display.lowReach': 'Tout abaisser',
  'display.sound': 'Son',

  'board.label': 'Échiquier. Utilisez les flèches, et Entrée pour prendre ou poser une pièce.',
  'board.empty': 'vide',
  'board.white':
    '{role, select, king {roi blanc} queen {dame blanche} rook {tour blanche} bishop {fou blanc} knight {cavalier blanc} other {pion blanc}}',
  'board.black':
    '{role, select, king {roi noir} queen {dame noire} rook {tour noire} bishop {fou noir} knight {cavalier noir} other {pion noir}}',
  'board.target': 'destination possible',
  'board.refusing': 'refuse',
  'board.frozen': 'pièce figée',
  'board.bartleby': '{side, select, white {Bartleby des Blancs} other {Bartleby des Noirs}}',

  'typed.label': 'Tapez un coup',
  'typed.example': 'Tapez un coup : e4, Nf3, e2e4',
  'typed.unknown': '« {text} » n’est pas un coup permis pour l’instant.',

  'spoken.move': '{piece} de {from} en {to}.',
  'spoken.capture': '{piece} de {from} prend en {to}.',
  'spoken.strike': '{piece} en {from} frappe {to}.',
  'spoken.becomes': 'Promotion en {piece}.',
  'spoken.check': 'Échec.',
  'spoken.refusing': 'Refus : {squares}.',
};
