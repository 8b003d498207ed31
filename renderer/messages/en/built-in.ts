/** The texts of the built-in scenarios, word for word as the engine has them. */
export const builtIn = {
  'builtIn.american': 'American Economic Life',
  'builtIn.inheritance': 'Inheritance',
  'builtIn.dividend': "Citizen's dividend",
  'builtIn.healthcare': 'Healthcare',
  'builtIn.bonusQueen': 'Bonus queen',

  'builtIn.born-wealthy.name': 'Born Wealthy',
  'builtIn.born-wealthy.description':
    'Xin is born with a full army, and keeps what survives from the start.',
  'builtIn.born-wealthy.question1':
    'Did you play better than with a lone king, or did it only feel that way?',
  'builtIn.born-wealthy.question2': 'Which of your mistakes would have ended a poorer life?',

  'builtIn.citizens-dividend.name': "A Citizen's Dividend",
  'builtIn.citizens-dividend.description':
    'Every round, whatever happened in the last, Xin is given a pawn.',
  'builtIn.citizens-dividend.question1':
    'What could you risk, knowing that something would come next round?',
  'builtIn.citizens-dividend.question2':
    'Is a little every round worth more or less than a lot once?',

  'builtIn.inheritance.name': 'An Inheritance',
  'builtIn.inheritance.description':
    'In round 3, once, Xin inherits two rooks, a bishop and four pawns.',
  'builtIn.inheritance.question1': 'How long did the inheritance last, and what made it last?',
  'builtIn.inheritance.question2': 'Would it have mattered more earlier in life, or later?',

  'builtIn.safety-net.name': 'A Safety Net',
  'builtIn.safety-net.description':
    'There is no coin and there are no dice. Xin still starts with nothing.',
  'builtIn.safety-net.question1': 'With bad luck gone, is the game fair?',
  'builtIn.safety-net.question2':
    'Which matters more here: protection from loss, or something to start with?',

  'builtIn.short-life.name': 'A Short Life',
  'builtIn.short-life.description':
    'Every phase in five rounds: the queen in round 3, the coin in 4 and the dice in 5.',
  'builtIn.short-life.question1': 'What does it take to build something when time is short?',
  'builtIn.short-life.question2': 'Which phase changed the way you played the most?',
};
