export const bartleby = {
  'game.bartleby': 'Bartleby Chess',
  'side.bartleby.white': 'White',
  'side.bartleby.black': 'Black',
  'home.bartleby.pitch':
    'Two equal armies, and a quiet clerk on each side. The pieces near him may decide that they would prefer not to move.',
  'home.bartleby.new': 'Begin a game',
  'about.bartleby':
    'Bartleby Chess is by Chris Trottier, after Herman Melville’s story “Bartleby, the Scrivener” (1853).',

  'bartleby.name': 'Bartleby',
  'bartleby.preferNot': 'I would prefer not to.',
  'bartleby.chance': 'Refusals are decided by',
  'bartleby.die': 'A die',
  'bartleby.coin': 'A coin',
  'bartleby.strikeInPlace': 'House rule: strike in place',
  'bartleby.place': '{name}: tap a square on your back rank to place your Bartleby.',
  'bartleby.rolling': 'Which of {name}’s pieces are willing?',
  'bartleby.toMove':
    '{name} to move. {count, plural, =0 {Every piece is willing.} one {One piece would prefer not to.} other {# pieces would prefer not to.}}',
  'bartleby.lift': 'Move Bartleby',
  'bartleby.lifted': 'Choose a square next to Bartleby. Moving him takes the turn.',
  'bartleby.to': 'Bartleby to {square}',
  'bartleby.passing': '{name} must pass.',
  'bartleby.resigned':
    '{name}’s Bartleby has refused four times running and resigns, freezing everything near him for a turn.',
  'bartleby.waived':
    'No willing piece can answer the check, so {name}’s refusals are waived for this turn.',
  'bartleby.mustPass': 'Nothing of {name}’s is both willing and able to move, so the turn passes.',
  'bartleby.unplaced': 'Waiting to be placed.',
  'bartleby.gone': 'He has resigned and left the board.',
  'bartleby.count':
    '{count, plural, =0 {No refusals} one {One refusal} other {# refusals}} running. At {patience} he resigns.',
  'bartleby.key.willing': '{chance, select, die {1, 2 or 3} other {Heads}}: willing to move.',
  'bartleby.key.refusing': '{chance, select, die {4, 5 or 6} other {Tails}}: refuses this turn.',
  'bartleby.key.frozen': 'Frozen: refuses without a roll.',
  'bartleby.key.strike': 'A refusing piece may remove a piece it attacks, without moving.',
  'bartleby.drawNote': 'The game ends without a winner.',
  'bartleby.resign': 'Resign',
  'bartleby.resignTitle': 'Who resigns?',
  'bartleby.resigns': '{name} resigns',
  'bartleby.won': '{name} wins',
  'bartleby.drawn': 'A draw',
  'log.pass': 'Pass',
  'log.resign': 'Resigns',
  'log.refused': '{refused} of {rolled} refuse',

  'gameEnd.checkmate': 'Checkmate',
  'gameEnd.stalemate': 'Stalemate',
  'gameEnd.dead-position': 'Neither side can checkmate',
  'gameEnd.repetition': 'The same position three times',
  'gameEnd.fifty-moves': 'Fifty moves without progress',
  'gameEnd.agreement': 'By agreement',
  'gameEnd.resignation': '{name} resigned',

  'tally.refusals':
    '{refusals, plural, one {# refusal} other {# refusals}} in {rolls, plural, one {# throw} other {# throws}}',
  'tally.freezes': 'Refusals by freezing: {count}',
  'tally.passes': 'Forced passes: {count}',
  'tally.waivers': 'Waivers in check: {count}',
  'tally.strikes': 'Strikes: {count}',
  'tally.resigned':
    '{move, plural, =0 {Bartleby stayed to the end} other {Bartleby resigned on move #}}',

  'rules.bartleby.lead':
    'Ordinary chess, but each player also has a Bartleby, and the pieces near him may refuse to move.',
  'rules.bartleby.board':
    'A board with two Bartlebys, and the squares under their influence shaded',
  'rules.bartleby.place':
    'Place him on your back rank. He steps one square any way, and never captures or is captured.',
  'rules.bartleby.influence':
    'His influence reaches two squares around him, and acts on both colours.',
  'rules.bartleby.roll':
    'Each turn, a die or coin is thrown for each of your pieces under any influence.',
  'rules.bartleby.resign':
    'A Bartleby who refuses four turns running resigns, and all near him refuse for one turn.',
  'rules.bartleby.win': 'Checkmate wins. With both Bartlebys gone, it is plain chess.',
  'rules.bartleby.story':
    'In Melville’s story a Wall Street lawyer hires a pale, tireless copyist. One day, asked to check a document, he mildly declines. He goes on to decline to copy, to leave and at last to eat, and his phrase creeps into the speech of the whole office.',
  'ruling.token':
    'Bartleby shares a square with any piece and blocks nothing. The two never share one. White places first.',
  'ruling.turn':
    'Moving him takes the turn, so it is not allowed in check. Distance is counted in king steps.',
  'ruling.rolls': 'He rolls for himself too. A piece under both influences rolls once.',
  'ruling.attack':
    'A refusing piece still checks, pins and guards. Castling needs king and rook both willing.',
  'ruling.waiver':
    'In check with no allowed answer, refusals are waived. Otherwise, with nothing allowed, you pass.',
  'ruling.freeze':
    'He resigns at once: the mover’s pieces near him refuse now, and the opponent’s on their next turn.',
  'ruling.gameDraws':
    'Stalemate, a dead position, a third occurrence and fifty moves are draws, judged before any roll.',
  'ruling.strike': 'Strike in place is our house rule, and is off unless chosen at the start.',
};
