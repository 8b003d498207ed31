export const citizens = {
  'citizens.xinIs': 'Membre de la cité',
  'citizens.entropyIs': 'Tout ce que Xin affronte',
  'citizens.onBoard': 'Sur l’échiquier',
  'citizens.setAside': 'Prises mises de côté',
  'citizens.entropyRenews': 'Entropie commence chaque manche avec une armée complète.',
  'citizens.drawNote':
    'La manche se termine sans vainqueur, et compte pour la suivante comme toute autre.',

  'life.line': 'Ligne de vie',
  'life.ahead': 'à venir',
  'life.now': 'en cours',

  'end.checkmate': '{winner, select, xin {Xin a maté Entropie.} other {Entropie a maté Xin.}}',
  'end.no-move':
    '{winner, select, xin {Entropie n’avait plus de coup, et a donc perdu.} other {Xin n’avait plus de coup, et a donc perdu la manche.}}',
  'end.dice': 'Chaque dé a donné un 1 : manche perdue, quelle que soit la position.',
  'end.bare-kings': 'Il ne restait que les deux rois : manche nulle.',
  'end.repetition': 'La même position s’est présentée trois fois : manche nulle.',
  'end.fifty-moves': 'Cinquante coups de chaque côté sans prise ni coup de pion : manche nulle.',
  'end.agreement': 'Les deux camps ont convenu d’une manche nulle.',

  'phase.birth': 'Naissance',
  'phase.captures': 'Prises',
  'phase.survivors': 'Survivants',
  'phase.coin': 'Pile ou face',
  'phase.dice': 'Dés',
  'phase.birth.says':
    'Xin commence avec un roi et ce que tout citoyen reçoit à la naissance : {army}.',
  'phase.captures.says': 'Dès la manche {round}, Xin reçoit ses prises de la manche précédente.',
  'phase.survivors.says':
    'Dès la manche {round}, Xin garde aussi ses pièces encore sur l’échiquier en fin de manche.',
  'phase.grant.says':
    'À la manche {round}{every, plural, =0 {} one { puis à chaque manche} other { puis toutes les # manches}}, Xin reçoit : {army}.',
  'phase.coin.says':
    'Dès la manche {round}, si Xin a fini la précédente avec une dame, on tire à pile ou face. Si c’est pile, {takes, select, all {Xin ne garde aucune dame} other {Xin perd les dames qui ont survécu}}.',
  'phase.dice.says':
    'Dès la manche {round}, on lance {count, plural, one {# dé} other {# dés}} avant chaque coup de Xin. {count, plural, one {S’il donne un 1} other {S’ils donnent tous un 1}} (1 chance sur {odds, number}), la manche est perdue.',

  'ledger.born': 'Xin vient au monde',
  'ledger.ended': 'Fin de la manche {round}',
  'ledger.title': 'L’armée de Xin pour la manche {round}',
  'ledger.kept': 'Gardées',
  'ledger.captured': 'Prises',
  'ledger.notCarried': 'Non conservées',
  'ledger.lostToCoin': 'Perdues à pile ou face',
  'ledger.army': 'En plus du roi',
  'ledger.reserve': 'Dont en réserve',
  'ledger.worth': 'Valeur, en pions',
  'ledger.begin': 'Jouer la manche {round}',
  'ledger.prompt': 'Voyez ce que possède Xin, puis commencez la manche {round}.',

  'coin.flip': 'Pile ou face',
  'coin.prompt': 'Xin a fini la manche avec une dame. Tirez à pile ou face.',
  'coin.flying': 'La pièce tournoie dans l’air…',
  'coin.heads': 'Face. Le sort ne prend rien.',
  'coin.tails':
    'Pile. Le sort {count, plural, =0 {ne prend rien, car aucune dame n’a été conservée} one {prend la dame} other {prend # dames}}.',

  'dice.roll': 'Lancer les dés',
  'dice.auto': 'Lancer pour moi',
  'dice.prompt': '{name} doit lancer les dés avant de jouer. Touchez les dés ou l’échiquier.',
  'dice.rolling': 'Les dés roulent…',
  'dice.safe': '{values} : le jeu continue.',
  'dice.fatal': '{values} : la manche est perdue.',

  'summary.xin-won': 'Xin a gagné à la manche {round}',
  'summary.out-of-rounds': 'Xin a épuisé ses manches',
  'summary.prompt': 'Cette vie est terminée.',
  'summary.wealth': 'Richesse au début de chaque manche',
  'summary.rules': 'Règles',
  'summary.luck': 'Hasard',
  'summary.choices': 'Choix',
  'summary.rulesSay':
    'À la naissance, Xin avait {born}, contre {entropy} pour Entropie. En tout, les règles ont donné {granted} et repris {forfeited}.',
  'summary.coinSays':
    '{flips, plural, =0 {Aucun tirage à pile ou face.} one {Un tirage à pile ou face a coûté {lost}.} other {# tirages à pile ou face, dont {tails} sur pile, ont coûté {lost}.}}',
  'summary.diceSay':
    '{rolls, plural, =0 {Aucun dé n’a été lancé.} one {En un lancer} other {En # lancers}}{rolls, plural, =0 {} other {, les dés {ended, plural, =0 {n’ont mis fin à aucune manche} one {ont mis fin à une manche} other {ont mis fin à # manches}}.}}',
  'summary.choicesSay':
    'Sur l’échiquier, Xin a pris {captured}, gagné {promoted} par promotion et perdu {lost}.',
  'summary.unit': 'La richesse se compte en pions : cavalier 3, fou 3, tour 5, dame 9.',
};
