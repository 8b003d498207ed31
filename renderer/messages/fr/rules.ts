export const rules = {
  'rules.title': 'Comment jouer',
  'rules.pieces': 'La marche des pièces',
  'rules.ours': 'Nos arbitrages',
  'rules.oursNote':
    'Sur ces points, les règles d’origine sont muettes ou floues : les décisions sont donc les nôtres.',

  'rules.citizens.lead':
    'Xin est membre de la cité. Entropie est tout ce que Xin affronte. Une vie est une suite de manches, chacune est une partie d’échecs, et il suffit à Xin d’en gagner une.',
  'rules.citizens.board': 'L’échiquier à la naissance dans « {scenario} »',
  'rules.citizens.entropy':
    'Entropie commence chaque manche avec une armée complète. Xin a toujours un roi.',
  'rules.citizens.move': 'On déplace une pièce par tour, et il est obligatoire de jouer.',
  'rules.citizens.noMove': 'Le camp qui n’a aucun coup légal perd la manche, en échec ou non.',
  'rules.citizens.win':
    'Si Xin gagne une manche, la vie s’arrête là. Sinon, la manche suivante commence.',
  'rules.citizens.question':
    'La personne qui a créé le jeu ne dit jamais ce que représentent la dame, le pile ou face ou les dés. Qu’en pensez-vous ?',
  'rules.citizens.phases': 'Les phases du scénario « {scenario} »',
  'ruling.rounds': 'Cette vie compte {rounds, plural, one {# manche} other {# manches}}.',
  'ruling.white': 'Xin a les Blancs et commence. L’armée complète d’Entropie comprend les tours.',
  'ruling.castling': 'Xin peut roquer avec une tour qui a commencé la manche dans le coin.',
  'ruling.resign':
    'Personne n’abandonne une manche, sinon Xin pourrait empocher chaque prise aussitôt.',
  'ruling.draws':
    'Une manche est nulle s’il ne reste que les rois, par triple répétition, après cinquante coups de chaque côté sans prise ni coup de pion, ou d’un commun accord. Avec roi et pièce mineure, on continue.',
  'ruling.carry':
    'Quelle que soit la fin, les pièces passent de même à la manche suivante, et un pion promu compte pour ce qu’il est devenu.',
  'ruling.coin':
    'Il n’y a qu’un tirage, quel que soit le nombre de dames. Il ne touche pas aux dotations de la manche.',
  'ruling.deploy':
    'Les pièces prennent leurs cases de départ, puis remplissent les rangées 1 à 4 depuis le centre. Le surplus attend en réserve.',

  'moves.lead':
    'On prend une pièce en allant sur sa case. Un roi attaqué est en échec et doit en sortir aussitôt. S’il ne le peut pas, c’est échec et mat.',
  'moves.king': 'Une case dans n’importe quel sens, mais jamais sur une case attaquée.',
  'moves.queen': 'Aussi loin qu’elle veut, en ligne droite ou en diagonale.',
  'moves.rook': 'Aussi loin qu’elle veut, en ligne droite.',
  'moves.bishop': 'Aussi loin qu’il veut, en diagonale.',
  'moves.knight':
    'Deux cases dans un sens, puis une de côté. Il saute par-dessus les autres pièces.',
  'moves.pawn':
    'Une case en avant, ou deux depuis sa rangée de départ. Il prend en diagonale et, sur la dernière rangée, devient une pièce plus forte.',
  'moves.special':
    'Deux coups spéciaux. Pour roquer, déplacez le roi de deux cases vers une tour, qui saute par-dessus lui ; aucun des deux ne doit avoir bougé. Un pion qui vient d’avancer de deux cases peut être pris « en passant », comme s’il n’avait avancé que d’une.',
};
