export const builtIn = {
  'builtIn.american': 'La vida económica estadounidense',
  'builtIn.inheritance': 'Herencia',
  'builtIn.dividend': 'Dividendo ciudadano',
  'builtIn.healthcare': 'Atención médica',
  'builtIn.bonusQueen': 'Dama extra',

  'builtIn.born-wealthy.name': 'Cuna de oro',
  'builtIn.born-wealthy.description':
    'Xin nace con un ejército completo y, desde el principio, conserva lo que sobrevive.',
  'builtIn.born-wealthy.question1': '¿Jugaste mejor que con un rey solo, o solo te lo pareció?',
  'builtIn.born-wealthy.question2':
    '¿Cuáles de tus errores habrían acabado con una vida más pobre?',

  'builtIn.citizens-dividend.name': 'Un dividendo ciudadano',
  'builtIn.citizens-dividend.description':
    'En cada ronda, haya pasado lo que haya pasado, Xin recibe un peón.',
  'builtIn.citizens-dividend.question1':
    '¿Qué podías arriesgar, sabiendo que algo llegaría en la ronda siguiente?',
  'builtIn.citizens-dividend.question2':
    '¿Un poco en cada ronda vale más o menos que mucho de una vez?',

  'builtIn.inheritance.name': 'Una herencia',
  'builtIn.inheritance.description':
    'En la ronda 3, una sola vez, Xin hereda dos torres, un alfil y cuatro peones.',
  'builtIn.inheritance.question1': '¿Cuánto duró la herencia, y qué la hizo durar?',
  'builtIn.inheritance.question2': '¿Habría importado más al principio de la vida, o más tarde?',

  'builtIn.safety-net.name': 'Una red de seguridad',
  'builtIn.safety-net.description': 'No hay moneda ni dados. Xin sigue empezando sin nada.',
  'builtIn.safety-net.question1': 'Sin la mala suerte, ¿es justo el juego?',
  'builtIn.safety-net.question2':
    '¿Qué importa más aquí: la protección ante las pérdidas o tener con qué empezar?',

  'builtIn.short-life.name': 'Una vida corta',
  'builtIn.short-life.description':
    'Todas las fases en cinco rondas: la dama en la ronda 3, la moneda en la 4 y los dados en la 5.',
  'builtIn.short-life.question1': '¿Qué hace falta para construir algo cuando hay poco tiempo?',
  'builtIn.short-life.question2': '¿Qué fase cambió más tu forma de jugar?',
};
