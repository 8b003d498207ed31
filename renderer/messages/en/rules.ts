export const rules = {
  'rules.title': 'How to play',
  'rules.pieces': 'How the pieces move',
  'rules.ours': 'Our rulings',
  'rules.oursNote': 'The designer is silent or unclear on these, so the decisions are ours.',

  'rules.citizens.lead':
    'Xin is a citizen. Entropy is everything Xin is up against. A life is a series of rounds, each a game of chess, and Xin needs to win just one.',
  'rules.citizens.board': 'The board at birth in {scenario}',
  'rules.citizens.entropy': 'Entropy starts every round with a full army. Xin always has a king.',
  'rules.citizens.move': 'One piece moves each turn, and a move must be made.',
  'rules.citizens.noMove': 'A player with no legal move loses the round, in check or not.',
  'rules.citizens.win':
    'If Xin wins a round, the life ends there. Otherwise the next round begins.',
  'rules.citizens.question':
    'The designer never says what the queen, the coin or the dice stand for. What do you think?',
  'rules.citizens.phases': 'The phases of {scenario}',
  'ruling.rounds': 'This life has {rounds, plural, one {one round} other {# rounds}}.',
  'ruling.white': 'Xin plays White and moves first. Entropy’s full army includes the rooks.',
  'ruling.castling': 'Xin may castle with a rook that started the round in the corner.',
  'ruling.resign': 'Nobody resigns a round, or Xin could bank each capture at once.',
  'ruling.draws':
    'A round is drawn at bare kings, at the third occurrence of a position, after fifty moves each without a capture or pawn move, or by agreement. King and minor piece play on.',
  'ruling.carry':
    'Every kind of ending carries over in the same way, and a promoted pawn counts as what it became.',
  'ruling.coin': 'There is one coin, however many queens. It does not touch that round’s grants.',
  'ruling.deploy':
    'Pieces take their home squares, then fill ranks 1 to 4 from the centre. What does not fit waits in reserve.',

  'moves.lead':
    'Take a piece by moving onto its square. A king under attack is in check, and must get out of it at once. If it cannot, that is checkmate.',
  'moves.king': 'One square in any direction, but never into attack.',
  'moves.queen': 'Any distance in a straight or diagonal line.',
  'moves.rook': 'Any distance in a straight line.',
  'moves.bishop': 'Any distance along a diagonal.',
  'moves.knight': 'Two squares one way and one to the side. It jumps over other pieces.',
  'moves.pawn':
    'One square forward, or two from its starting rank. It captures diagonally, and on the far rank becomes a stronger piece.',
  'moves.special':
    'Two special moves. To castle, move an unmoved king two squares towards an unmoved rook, which hops over it. En passant, a pawn that has just stepped two squares may be taken as if it had stepped one.',
};
