export const builtIn = {
  'builtIn.american': 'La vie économique américaine',
  'builtIn.inheritance': 'Héritage',
  'builtIn.dividend': 'Dividende citoyen',
  'builtIn.healthcare': 'Soins de santé',
  'builtIn.bonusQueen': 'Dame en prime',

  'builtIn.born-wealthy.name': 'Naître riche',
  'builtIn.born-wealthy.description':
    'Xin naît avec une armée complète et garde, dès le début, ce qui survit.',
  'builtIn.born-wealthy.question1':
    'Avez-vous mieux joué qu’avec un roi seul, ou n’était-ce qu’une impression ?',
  'builtIn.born-wealthy.question2':
    'Lesquelles de vos erreurs auraient mis fin à une vie plus pauvre ?',

  'builtIn.citizens-dividend.name': 'Un dividende citoyen',
  'builtIn.citizens-dividend.description':
    'À chaque manche, quoi qu’il soit arrivé avant, Xin reçoit un pion.',
  'builtIn.citizens-dividend.question1':
    'Que pouviez-vous risquer, sachant que quelque chose viendrait à la manche suivante ?',
  'builtIn.citizens-dividend.question2':
    'Un peu à chaque manche, est-ce mieux ou moins bien que beaucoup en une fois ?',

  'builtIn.inheritance.name': 'Un héritage',
  'builtIn.inheritance.description':
    'À la manche 3, une seule fois, Xin hérite de deux tours, d’un fou et de quatre pions.',
  'builtIn.inheritance.question1': 'Combien de temps l’héritage a-t-il duré, et grâce à quoi ?',
  'builtIn.inheritance.question2':
    'Aurait-il compté davantage plus tôt dans la vie, ou plus tard ?',

  'builtIn.safety-net.name': 'Un filet de sécurité',
  'builtIn.safety-net.description': 'Ni pile ou face, ni dés. Xin part toujours de rien.',
  'builtIn.safety-net.question1': 'Sans la malchance, le jeu est-il équitable ?',
  'builtIn.safety-net.question2':
    'Qu’est-ce qui compte le plus ici : être à l’abri des pertes, ou avoir de quoi commencer ?',

  'builtIn.short-life.name': 'Une vie brève',
  'builtIn.short-life.description':
    'Toutes les phases en cinq manches : la dame à la manche 3, le pile ou face à la 4 et les dés à la 5.',
  'builtIn.short-life.question1': 'Que faut-il pour bâtir quelque chose quand le temps manque ?',
  'builtIn.short-life.question2': 'Quelle phase a le plus changé votre façon de jouer ?',
};
