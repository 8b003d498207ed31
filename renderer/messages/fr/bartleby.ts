export const bartleby = {
  'game.bartleby': 'Échecs de Bartleby',
  'side.bartleby.white': 'Blancs',
  'side.bartleby.black': 'Noirs',
  'home.bartleby.pitch':
    'Deux armées égales, et un discret copiste dans chaque camp. Près de lui, les pièces peuvent décider qu’elles préféreraient ne pas bouger.',
  'home.bartleby.new': 'Nouvelle partie',
  'about.bartleby':
    'Les Échecs de Bartleby sont un jeu de Chris Trottier, d’après la nouvelle de Herman Melville « Bartleby le scribe » (1853).',

  'bartleby.name': 'Bartleby',
  'bartleby.preferNot': 'Je préférerais ne pas.',
  'bartleby.chance': 'Les refus se jouent',
  'bartleby.die': 'Au dé',
  'bartleby.coin': 'À pile ou face',
  'bartleby.strikeInPlace': 'Règle maison : frappe sur place',
  'bartleby.place':
    '{name} : touchez une case de votre première rangée pour placer votre Bartleby.',
  'bartleby.rolling': '{name} : quelles pièces veulent bien jouer ?',
  'bartleby.toMove':
    '{name}, à vous. {count, plural, =0 {Toutes les pièces veulent bien.} one {Une pièce préférerait ne pas.} other {# pièces préféreraient ne pas.}}',
  'bartleby.lift': 'Jouer Bartleby',
  'bartleby.lifted': 'Choisissez une case voisine de Bartleby. Le déplacer compte pour un coup.',
  'bartleby.to': 'Bartleby en {square}',
  'bartleby.passing': '{name} : vous devez passer.',
  'bartleby.resigned':
    '{name} : votre Bartleby a refusé quatre fois de suite et démissionne. Autour de lui, tout se fige pour un tour.',
  'bartleby.waived':
    '{name} : seules des pièces qui refusent peuvent parer l’échec. Vos refus sont donc levés pour ce tour.',
  'bartleby.mustPass':
    '{name} : aucune pièce ne veut et ne peut bouger à la fois. Vous passez votre tour.',
  'bartleby.unplaced': 'Il attend d’être placé.',
  'bartleby.gone': 'Il a démissionné et quitté l’échiquier.',
  'bartleby.count':
    '{count, plural, =0 {Aucun refus} one {Un refus} other {# refus de suite}}. À {patience}, il démissionne.',
  'bartleby.key.willing': '{chance, select, die {1, 2 ou 3} other {Face}} : veut bien bouger.',
  'bartleby.key.refusing': '{chance, select, die {4, 5 ou 6} other {Pile}} : refuse pour ce tour.',
  'bartleby.key.frozen': 'Figée : refuse sans lancer.',
  'bartleby.key.strike':
    'Une pièce qui refuse peut éliminer, sans bouger, une pièce qu’elle attaque.',
  'bartleby.drawNote': 'La partie se termine sans vainqueur.',
  'bartleby.resign': 'Abandon',
  'bartleby.resignTitle': 'Qui abandonne ?',
  'bartleby.resigns': '{name} : j’abandonne',
  'bartleby.won': 'Victoire : {name}',
  'bartleby.drawn': 'Partie nulle',
  'log.pass': 'Passe',
  'log.resign': 'Abandon',
  'log.refused': '{refused} refus sur {rolled}',

  'gameEnd.checkmate': 'Échec et mat',
  'gameEnd.stalemate': 'Pat',
  'gameEnd.dead-position': 'Aucun camp ne peut mater',
  'gameEnd.repetition': 'Trois fois la même position',
  'gameEnd.fifty-moves': 'Cinquante coups sans progrès',
  'gameEnd.agreement': 'D’un commun accord',
  'gameEnd.resignation': 'Abandon : {name}',

  'tally.refusals':
    '{refusals, plural, one {# refus} other {# refus}} en {rolls, plural, one {# lancer} other {# lancers}}',
  'tally.freezes': 'Refus de pièces figées : {count}',
  'tally.passes': 'Tours passés : {count}',
  'tally.waivers': 'Dispenses sur échec : {count}',
  'tally.strikes': 'Frappes : {count}',
  'tally.resigned':
    '{move, plural, =0 {Bartleby est resté jusqu’au bout} other {Bartleby a démissionné au coup #}}',

  'rules.bartleby.lead':
    'Des échecs ordinaires, mais chaque camp a aussi un Bartleby, et les pièces proches de lui peuvent refuser de bouger.',
  'rules.bartleby.board':
    'Un échiquier avec deux Bartleby, où les cases sous leur influence sont ombrées',
  'rules.bartleby.place':
    'Placez-le sur votre première rangée. Il va d’une case en tous sens, ne prend jamais et n’est jamais pris.',
  'rules.bartleby.influence':
    'Son influence s’étend à deux cases autour de lui et agit sur les deux camps.',
  'rules.bartleby.roll':
    'À chaque tour, on tire au dé ou à pile ou face pour chacune de vos pièces sous influence.',
  'rules.bartleby.resign':
    'Un Bartleby qui refuse quatre tours de suite démissionne, et tout son entourage refuse pour un tour.',
  'rules.bartleby.win':
    'Le mat l’emporte. Les deux Bartleby partis, on revient aux échecs ordinaires.',
  'rules.bartleby.story':
    'Dans la nouvelle de Melville, un homme de loi de Wall Street engage un copiste pâle et infatigable. Un jour, prié de relire un document, celui-ci refuse avec douceur. Il refusera ensuite de copier, de partir et enfin de manger, et sa formule se glisse dans la bouche de tout le bureau.',
  'ruling.token':
    'Bartleby partage sa case avec toute pièce et ne bloque rien, mais jamais avec l’autre Bartleby. Les Blancs placent le leur en premier.',
  'ruling.turn':
    'Le déplacer compte pour un coup : c’est donc interdit en échec. La distance se mesure en pas de roi.',
  'ruling.rolls':
    'On lance aussi pour lui. Pour une pièce sous les deux influences, on ne lance qu’une fois.',
  'ruling.attack':
    'Une pièce qui refuse peut toujours faire échec, clouer et protéger. Pour roquer, il faut l’accord du roi et de la tour.',
  'ruling.waiver':
    'En échec sans parade permise, les refus sont levés. Hors échec, si rien n’est permis, vous passez.',
  'ruling.freeze':
    'Il démissionne aussitôt : près de lui, les pièces du camp au trait refusent tout de suite, celles de l’adversaire à son prochain tour.',
  'ruling.gameDraws':
    'Pat, position morte, triple répétition et cinquante coups font partie nulle. On en juge avant tout lancer.',
  'ruling.strike':
    'La frappe sur place est notre règle maison. Elle ne s’applique que si on la choisit au départ.',
};
