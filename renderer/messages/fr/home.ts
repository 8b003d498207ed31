export const home = {
  'home.eyebrow': 'Des échecs qui défendent une idée',
  'home.title': 'Le jeu est-il équitable ?',
  'home.menu': 'Plus',
  'home.citizens.pitch':
    'Vous naissez avec un roi seul, face à une armée complète. Gardez ce que vous pouvez de manche en manche. Il suffit de gagner une fois.',
  'home.citizens.new': 'Nouvelle vie',
  'home.continue': 'Continuer',

  'new.players': 'Qui joue ?',
  'new.playedBy': 'Qui joue côté {side}',
  'new.level': 'Niveau côté {side}',
  'new.name': 'Nom côté {side} (facultatif)',
  'new.seed': 'Graine (facultatif)',
  'new.seedHint':
    'Les tables qui saisissent le même nombre auront les mêmes tirages et les mêmes dés.',
  'new.seedInvalid': 'La graine doit être un nombre entier de 0 à {max, number}.',
  'new.start': 'Jouer',

  'about.title': 'À propos et crédits',
  'about.lead': 'Les échecs sont l’image même d’un combat équitable. Ces jeux changent l’image.',
  'about.games': 'Les jeux',
  'about.citizens':
    'Les Échecs du citoyen et leur scénario « La vie économique américaine » sont une création anonyme. Là où ses règles se taisent, nous avons tranché, et « Comment jouer » le signale.',
  'about.assets': 'Pièces, typographie et son',
  'about.pieces': 'Pièces d’échecs de Colin M. L. Burnett (GPL-2.0-or-later).',
  'about.fonts':
    'Fraunces, par Undercase Type, et Atkinson Hyperlegible Next, par le Braille Institute of America (toutes deux sous SIL Open Font License 1.1).',
  'about.icons':
    'Icônes des contributeurs de Lucide (ISC). Bartleby, la pièce de monnaie et les dés ont été dessinés pour cette application, qui synthétise aussi ses propres sons.',
  'about.translations': 'Les textes espagnols et français ont été traduits par un modèle d’IA.',
  'about.software': 'Le logiciel',
  'about.libraries':
    'Réalisé avec Electron, Svelte, chessground (de l’équipe Lichess), chess.js, SQLite et better-sqlite3.',
  'about.licence':
    'Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure, sans garantie.',
  'about.copy': 'Cet exemplaire',
  'about.version': 'Version {version}, sous Electron {electron}',
  'about.data': 'Les sessions ne sont conservées que sur cet ordinateur, dans {dataDir}',
};
