export const home = {
  'home.eyebrow': 'Chess that makes an argument',
  'home.title': 'Is it a fair game?',
  'home.menu': 'More',
  'home.citizens.pitch':
    'You are born with a lone king, against a full army. Carry what you can from round to round. You need to win only once.',
  'home.citizens.new': 'Begin a life',
  'home.continue': 'Continue',

  'new.players': 'Who is playing?',
  'new.playedBy': 'Who plays {side}',
  'new.level': 'Level of {side}',
  'new.name': 'Name for {side} (optional)',
  'new.seed': 'Seed (optional)',
  'new.seedHint': 'Tables that enter the same number face the same coins and dice.',
  'new.seedInvalid': 'The seed must be a whole number from 0 to {max, number}.',
  'new.start': 'Start',

  'about.title': 'About and credits',
  'about.lead': 'Chess is the picture of a fair contest. These games change the picture.',
  'about.games': 'The games',
  'about.citizens':
    'Citizen’s Chess and its scenario American Economic Life are by an unnamed designer. Where the designer is silent we made rulings, and How to play marks them as ours.',
  'about.assets': 'Pieces, type and sound',
  'about.pieces': 'Chess pieces by Colin M. L. Burnett (GPL-2.0-or-later).',
  'about.fonts':
    'Fraunces by Undercase Type, and Atkinson Hyperlegible Next by the Braille Institute of America (both SIL Open Font License 1.1).',
  'about.icons':
    'Icons by the Lucide contributors (ISC). Bartleby, the coin and the dice were drawn for this app, which also synthesises its own sounds.',
  'about.translations': 'The Spanish and French texts are model-translated.',
  'about.software': 'The software',
  'about.libraries':
    'Built with Electron, Svelte, chessground by the Lichess team, chess.js, SQLite and better-sqlite3.',
  'about.licence':
    'Free software under the GNU General Public License, version 3 or later, with no warranty.',
  'about.copy': 'This copy',
  'about.version': 'Version {version}, on Electron {electron}',
  'about.data': 'Sessions are kept on this computer only, in {dataDir}',
};
