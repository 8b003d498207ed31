export const classroom = {
  'classroom.title': 'En classe',
  'classroom.lead': 'Une leçon de 45 minutes, sans réseau : prédire, jouer, comparer.',
  'classroom.step.prepare':
    'Créez une leçon pour votre groupe. Les réglages proposés sont un bon début.',
  'classroom.step.handOut': 'Distribuez-la sur une clé USB et ouvrez-la sur chaque ordinateur.',
  'classroom.step.play':
    'Les élèves estiment leurs chances, vivent une vie et répondent à une question.',
  'classroom.step.debrief':
    'Recueillez les sessions de chaque ordinateur, importez-les dans le bilan et projetez-le.',
  'classroom.none': 'Il n’y a pas encore de leçon sur cet ordinateur.',
  'classroom.new': 'Nouvelle leçon',
  'classroom.open': 'Ouvrir une leçon',
  'classroom.student': 'Je suis élève',
  'classroom.handOut': 'Distribuer',
  'classroom.collect': 'Réunir les sessions',
  'classroom.deleted': 'La leçon a été supprimée. Ses sessions restent dans l’historique.',

  'lesson.lead':
    'Seul le nom du groupe est requis. Tout passe aux autres ordinateurs en un seul fichier.',
  'lesson.group': 'Nom du groupe',
  'lesson.groupHint': 'Les sessions sont réunies sous ce nom.',
  'lesson.replaces': 'Ce groupe a déjà une leçon. Enregistrer la remplacera.',
  'lesson.byLot': 'Tirer au sort le scénario de chaque élève, comme à la naissance',
  'lesson.partner': 'Un binôme',
  'lesson.question': 'Question posée ensuite',
  'lesson.defaultQuestion':
    'Qu’est-ce qui a le plus pesé sur votre vie : les règles, le hasard ou vos choix ? Pourquoi ?',

  'student.nameTitle': 'Qui joue ?',
  'student.chooseTitle': 'Choisissez une vie',
  'student.predictTitle': 'Faites un pronostic',
  'student.name': 'Pseudo',
  'student.nameHint': 'Laissez vide pour rester anonyme.',
  'student.choose': 'Choisir celle-ci',
  'student.lot': 'Le sort vous donne cette vie',
  'student.chance': 'Quelles sont vos chances de gagner une manche dans cette vie ?',
  'student.predicted': 'Vous estimiez vos chances à {chance}.',
  'student.reflect': 'Répondre à la question',
  'student.swap': 'Rejouer en inversant les rôles',
  'student.done': 'Terminé',

  'debrief.title': 'Bilan',
  'debrief.none':
    'Ce groupe n’a encore aucune vie ici. Importez les sessions recueillies sur les autres ordinateurs.',
  'debrief.omitted': 'Vies plus anciennes omises : {count, number}.',
  'debrief.lines': 'Toutes les vies : richesse au début de chaque manche',
  'debrief.predicted': 'Pronostic',
  'debrief.lived': 'Victoires ({won} sur {finished})',
  'debrief.simulated': 'Simulation',
  'debrief.rules': 'Ont donné {granted, number}, repris {forfeited, number}.',
  'debrief.luck':
    'Le pile ou face a coûté {coin, number}. Manches perdues aux dés : {dice, number}.',
  'debrief.choices': 'Gains : {gained, number}. Pertes : {lost, number}.',
  'debrief.averages':
    'Règles, hasard et choix sont des moyennes par vie, en pions. Pour les victoires, seules comptent les vies terminées.',
  'debrief.answers': 'Leurs réponses',
  'debrief.anonymous': 'Anonyme',
  'debrief.erase': 'Effacer les noms',
  'debrief.eraseTitle': 'Effacer les noms et les réponses du groupe {group} ?',
  'debrief.eraseConfirm': 'Effacer',
  'debrief.eraseNote':
    'Pseudos, pronostics et réponses sont effacés pour de bon de la base de données de cet ordinateur. Les coups et vos propres notes sont conservés.',
  'debrief.eraseRemains':
    'Ils restent dans les sauvegardes déjà faites, jusqu’à leur remplacement, ainsi que dans les fichiers exportés et sur les autres ordinateurs.',
  'debrief.erased':
    'Données effacées dans {sessions, plural, one {# session} other {# sessions}}. {backups, plural, =0 {Il n’existe aucune sauvegarde automatique qui puisse les contenir.} one {Une sauvegarde automatique peut encore les contenir.} other {# sauvegardes automatiques peuvent encore les contenir.}}',

  'worksheet.title': 'Fiche élève',
  'worksheet.print': 'Imprimer',
  'worksheet.predict.citizens':
    'Avant de jouer : quelles sont vos chances de gagner une manche, et pourquoi ?',
  'worksheet.predict.bartleby': 'Avant de jouer : où placerez-vous votre Bartleby, et pourquoi ?',
  'worksheet.ending': 'Gagnée, perdue ou nulle',
  'worksheet.causes': 'Citez une chose due aux règles, une au hasard et une à un choix.',
  'worksheet.turn': 'Votre tour',
  'worksheet.thrown': 'Lancers',
  'worksheet.refused': 'Refus',
  'worksheet.changed': 'Plan modifié ?',
  'worksheet.power': 'Bartleby ne prend rien et ne peut être pris. A-t-il du pouvoir ?',
  'worksheet.contagion': 'Qu’avez-vous ressenti quand un de vos ordres s’est heurté à un refus ?',
  'worksheet.why': 'Pourquoi dire « Je préférerais ne pas » plutôt que « Je ne le ferai pas » ?',
  'classroom.replaced': 'La leçon précédente de {group} a été remplacée.',
};
