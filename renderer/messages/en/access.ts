export const access = {
  'display.title': 'Language and display',
  'display.short': 'Display',
  'display.language': 'Language',
  'display.highContrast': 'High contrast',
  'display.largeText': 'Large text',
  'display.reducedMotion': 'Reduce motion',
  'display.lowReach': 'Bring everything lower',
  'display.sound': 'Sound',

  'board.label': 'Chessboard. Use the arrow keys, and Enter to pick up or put down a piece.',
  'board.empty': 'empty',
  'board.white':
    '{role, select, king {white king} queen {white queen} rook {white rook} bishop {white bishop} knight {white knight} other {white pawn}}',
  'board.black':
    '{role, select, king {black king} queen {black queen} rook {black rook} bishop {black bishop} knight {black knight} other {black pawn}}',
  'board.target': 'can be moved to',
  'board.refusing': 'refuses',
  'board.frozen': 'frozen',
  'board.bartleby': '{side, select, white {White’s Bartleby} other {Black’s Bartleby}}',

  'typed.label': 'Type a move',
  'typed.example': 'Type a move: e4, Nf3, e2e4',
  'typed.unknown': '“{text}” is not a move that is allowed now.',

  'spoken.move': '{piece} from {from} to {to}.',
  'spoken.capture': '{piece} from {from} takes on {to}.',
  'spoken.strike': '{piece} on {from} strikes {to}.',
  'spoken.becomes': 'It becomes a {piece}.',
  'spoken.check': 'Check.',
  'spoken.refusing': 'Refusing: {squares}.',
};
