export const classroom = {
  'classroom.title': 'Aula',
  'classroom.lead': 'Una lección de 45 minutos, sin conexión: predecir, jugar, comparar.',
  'classroom.step.prepare':
    'Crea una lección para tu grupo. Los ajustes iniciales son un buen comienzo.',
  'classroom.step.handOut': 'Repártela en una memoria USB y ábrela en cada equipo.',
  'classroom.step.play':
    'Cada estudiante predice su probabilidad de ganar, vive una vida y responde una pregunta.',
  'classroom.step.debrief':
    'Reúne las sesiones de cada equipo, impórtalas en el balance y proyéctalo.',
  'classroom.none': 'Aún no hay ninguna lección en este equipo.',
  'classroom.new': 'Nueva lección',
  'classroom.open': 'Abrir una lección',
  'classroom.student': 'Soy estudiante',
  'classroom.handOut': 'Repartir',
  'classroom.collect': 'Reunir sesiones',
  'classroom.deleted': 'Se eliminó la lección. Sus sesiones siguen en el historial.',

  'lesson.lead':
    'Solo hace falta el nombre del grupo. Todo viaja a los demás equipos en un único archivo.',
  'lesson.group': 'Nombre del grupo',
  'lesson.groupHint': 'Las sesiones se reúnen bajo este nombre.',
  'lesson.replaces': 'Este grupo ya tiene una lección. Al guardar, se reemplazará.',
  'lesson.byLot': 'Sortear el escenario de cada estudiante, como al nacer',
  'lesson.partner': 'Otra persona',
  'lesson.question': 'Pregunta para después',
  'lesson.defaultQuestion':
    '¿Qué pesó más en tu vida: las reglas, la suerte o tus decisiones? ¿Por qué?',

  'student.nameTitle': '¿Quién juega?',
  'student.chooseTitle': 'Elige una vida',
  'student.predictTitle': 'Haz una predicción',
  'student.name': 'Apodo',
  'student.nameHint': 'Déjalo vacío para jugar de forma anónima.',
  'student.choose': 'Elegir esta',
  'student.lot': 'Por sorteo, te toca esta vida',
  'student.chance': '¿Qué probabilidad tienes de ganar una ronda en esta vida?',
  'student.predicted': 'Te diste una probabilidad del {chance}.',
  'student.reflect': 'Responder la pregunta',
  'student.swap': 'Otra vida, cambiando papeles',
  'student.done': 'Listo',

  'debrief.title': 'Balance',
  'debrief.none':
    'Este grupo aún no tiene vidas aquí. Importa las sesiones reunidas en los demás equipos.',
  'debrief.omitted': 'Vidas anteriores omitidas: {count, number}.',
  'debrief.lines': 'Todas las vidas: riqueza al inicio de cada ronda',
  'debrief.predicted': 'Predicción',
  'debrief.lived': 'Ganadas ({won} de {finished})',
  'debrief.simulated': 'Simulación',
  'debrief.rules': 'Dieron {granted, number}, quitaron {forfeited, number}.',
  'debrief.luck':
    'La moneda se llevó {coin, number}. Rondas perdidas por los dados: {dice, number}.',
  'debrief.choices': 'Ganado: {gained, number}. Perdido: {lost, number}.',
  'debrief.averages':
    'Reglas, suerte y decisiones son promedios por vida, en peones. Para las victorias solo cuentan las vidas terminadas.',
  'debrief.answers': 'Lo que dijeron',
  'debrief.anonymous': 'Anónimo',
  'debrief.erase': 'Borrar nombres',
  'debrief.eraseTitle': '¿Borrar los nombres y las respuestas de {group}?',
  'debrief.eraseConfirm': 'Borrar',
  'debrief.eraseNote':
    'Los apodos, las predicciones y las respuestas se borran para siempre de la base de datos de este equipo. Las jugadas y tus notas se conservan.',
  'debrief.eraseRemains':
    'Seguirán en las copias de seguridad ya hechas, hasta que otras las reemplacen, y también en los archivos exportados y en otros equipos.',
  'debrief.erased':
    'Datos borrados de {sessions, plural, one {una sesión} other {# sesiones}}. {backups, plural, =0 {No hay ninguna copia automática que pueda contenerlos.} one {Una copia automática aún puede contenerlos.} other {# copias automáticas aún pueden contenerlos.}}',

  'worksheet.title': 'Ficha',
  'worksheet.print': 'Imprimir',
  'worksheet.predict.citizens':
    'Antes de jugar: ¿qué probabilidad tienes de ganar una ronda, y por qué?',
  'worksheet.predict.bartleby': 'Antes de jugar: ¿dónde pondrás a tu Bartleby, y por qué?',
  'worksheet.ending': 'Ganada, perdida o tablas',
  'worksheet.causes':
    'Nombra algo que vino de las reglas, algo que vino de la suerte y algo que vino de una decisión.',
  'worksheet.turn': 'Tu turno',
  'worksheet.thrown': 'Tiradas',
  'worksheet.refused': 'Negativas',
  'worksheet.changed': '¿Cambió el plan?',
  'worksheet.power': 'Bartleby no captura ni puede ser capturado. ¿Tiene poder?',
  'worksheet.contagion': '¿Qué sentiste al dar una orden y recibir una negativa?',
  'worksheet.why': '¿Por qué alguien diría «Preferiría no hacerlo» en vez de «No lo haré»?',
  'classroom.replaced': 'Se ha sustituido la lección anterior de {group}.',
};
