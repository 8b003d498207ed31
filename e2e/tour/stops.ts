/**
 * How to reach every screen and dialog. A stop is a route and the steps to take from it.
 *
 * - A field of the route may be a function of the tour, such as `session(record)`.
 * - A step is the key of a message, whose button or choice is pressed, or a function of the tour.
 */
import { BROADCAST_CHANNEL } from '../../electron/base/channels';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import { DEFAULT_SETTINGS, EXHIBIT_LIMITS } from '../../engine/exhibit/settings';
import { handedOut, othersLesson, stickPulled } from './class-folder';
import { against, bartleby, casePath, LARGEST, life, recorded, withReal } from './records';
import {
  begun,
  chose,
  formed,
  betweenFriends,
  inRoom,
  lessonWith,
  lived,
  nicknamesKept,
  predicted,
  voted,
  votedAgain,
} from './students';
import { PIN } from './tour';

const desk = (screen, fields = {}, ...steps) => ({ screen, fields, steps });
const exhibit = (...stop) => ({ ...desk(...stop), exhibit: true });

const session = (record) => (tour) => tour.session(record);
const table = (record, ...steps) => desk('play', { id: session(record) }, ...steps);
const visit = (record, ...steps) => exhibit('play', { id: session(record) }, ...steps);
const staged = (record, ...steps) => exhibit('visit', { id: session(record) }, ...steps);
const review = (record, ...steps) =>
  desk('review', { source: async (tour) => ({ id: await tour.session(record) }) }, ...steps);

const sees = (selector) => (tour) => tour.page.locator(selector).first().waitFor();
const told = sees('figure[aria-busy=false]');
const begin = (round) => (tour) => tour.press('ledger.begin', { round });
const key = (name) => (tour) => tour.page.keyboard.press(name);
const tryBetter = (tour) => tour.page.locator('.point + button').click();
const group = (tour) => tour.words.group;
const largest = (tour) => tour.saveScenario(LARGEST);

const LIVED = recorded('citizens-american-life-in-full');
const STRUCK = recorded('bartleby-strike');
const PLAYING = life(1, { moves: ['e1e2', 'e7e5'] });
const BLUNDER = life(5, {
  scenario: BUILT_IN.inheritance,
  moves: 'e2e4 e7e5 d1h5 b8c6 h5e5 c6e5'.split(' '),
});
const AGAINST = against(
  life(1, { moves: 'e1e2 e7e5 e2e3 d7d5'.split(' '), scenario: BUILT_IN.rent }),
);
const PLACED = bartleby('@c1', '@f8');
const PAWN = {
  ...LARGEST,
  name: 'A pawn',
  rounds: 12,
  dice: null,
  grants: [{ label: 'Pawn', round: 1, pieces: { pawn: 1 } }],
};
const PROMOTING = life(1, {
  scenario: PAWN,
  moves: 'e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4'.split(' '),
});

const choices = (round, start, ...steps) =>
  desk(
    'choices',
    { id: session(against(life(round, { scenario: BUILT_IN[`choices-${start}`] }))) },
    ...steps,
  );
const CHOSEN = [BUILT_IN['choices-poor'].rounds + 1, 'poor', 'ranges.next', sees('figure .track')];

const closing = (...steps) => exhibit('closing', { id: session(life(13)) }, ...steps);
async function settled(tour) {
  const boards = tour.page.locator('[data-settled]');
  await boards.waitFor();
  if (await tour.control('why.skip').isVisible()) await tour.press('why.skip');
  await tour.page.locator('[data-settled=true]').waitFor({ timeout: 60_000 });
}
const threwBefore = ({ page }) =>
  page.evaluate(
    () => Object.assign(sessionStorage, { 'seen coin': 'yes', 'seen dice': 'yes' }).length,
  );
const TO_CHANGE = [settled, threwBefore, 'visit.go.on'];
const pickCard = ({ page }) => page.locator('button.card').nth(1).click();
const counted = ({ page }) => page.locator('button.primary').waitFor({ timeout: 60_000 });
const TO_AGAIN = [...TO_CHANGE, pickCard, counted];

async function promote({ window }) {
  await window.ready();
  await window.drag('c7', 'b8');
}

/** Only the news of it, since a real failure would be told at every later stop too. */
async function missBackup({ window, page }) {
  const failure = { code: 'disk-full', detail: '' };
  await window.call('backups.missed');
  await window.app.evaluate(
    ({ webContents }, news) => webContents.getAllWebContents().forEach((to) => to.send(...news)),
    [BROADCAST_CHANNEL, 'missedBackup', { failure, folder: window.dataDir, latest: Date.now() }],
  );
  await page.locator('dialog[open]').waitFor();
}

async function sketch(tour) {
  await tour.press('play.pen');
  await tour.window.drag('e2', 'e3');
  await tour.window.tap('e5');
}

async function takenBack(tour) {
  const { head } = await tour.call('play.takeBack', await tour.session(AGAINST));
  return { id: head.id };
}

async function simulate(tour) {
  await tour.page.getByRole('checkbox', { name: tour.words.own.name }).check();
  await tour.page.getByLabel(tour.t('simulator.lives')).selectOption({ index: 0 });
  await tour.press('simulator.run');
  await tour.control('exportCsv').waitFor({ timeout: 120_000 });
}

/** Over in one round, which the dice soon end, so that 1,200 lives take little time. */
const BRIEF = {
  name: 'Brief',
  rounds: 1,
  grants: [{ label: 'Start', round: 1, pieces: { queen: 1, rook: 1 } }],
  dice: { fromRound: 1, count: 1 },
};
const brief = (tour) => tour.saveScenario(BRIEF);

async function unfolded(tour) {
  await tour.page.locator('.society[data-finished=true]').waitFor({ timeout: 120_000 });
  await tour.stopWork();
}

async function compareTaxes(tour) {
  await tour.press('society.change');
  await tour.page.getByLabel(tour.t('society.scenario')).selectOption({ label: BRIEF.name });
  await tour.press('close');
  await tour.page.getByRole('slider').fill('50');
  await tour.page.locator('[data-finished=true] i.kept').first().waitFor({ timeout: 120_000 });
  await tour.stopWork();
}

async function importFiles(tour) {
  await tour.window.choosePaths(casePath('bartleby-start'), casePath('invalid-xin-passes'));
  await tour.press('history.import');
}

const addRule = (kind) => (tour) =>
  tour.press('workshop.addOne', { name: tour.t(`phase.${kind}`) });
const addOffer = (tour) => tour.press('workshop.addOne', { name: tour.t('offer.study') });
const setBudget = (tour) => tour.page.getByRole('switch').check();

const typePin = ({ page }) => page.keyboard.type(`${PIN}\n`);

/** Holds the window's clock just after the time that a visitor may stay idle. */
const fallIdle = ({ page, idleSeconds }) =>
  page.evaluate((seconds) => {
    const idle = (seconds + 1) * 1000;
    let then = performance.now() + idle;
    let click;
    performance.now = () => {
      const now = then;
      // Even a trial click counts as activity, so the time passes again after each.
      if (window.event?.type === 'click' && window.event !== click) {
        click = window.event;
        then += idle;
      }
      return now;
    };
  }, idleSeconds);

const student = (...lesson) => desk('student', { lesson: lessonWith(...lesson) });
const USUAL_LIFE = { scenarios: [BUILT_IN[DEFAULT_SCENARIO]] };
const VOTING = { scenarios: [BUILT_IN['short-life']], vote: true, byLot: true };

const room = (screen, ...steps) =>
  desk(screen, { lesson: lessonWith(VOTING, voted, predicted, begun, inRoom) }, ...steps);

const stepsTo = (selector) => async (tour) => {
  while ((await tour.page.locator(selector).count()) === 0) await key('ArrowRight')(tour);
};

/** What closing the window does when devices are in the room. */
const askedToQuit = ({ window }) =>
  window.app.evaluate(
    ({ BrowserWindow }, channel) =>
      BrowserWindow.getAllWindows()[0].webContents.send(channel, 'quitting', null),
    BROADCAST_CHANNEL,
  );
const cutOff = (tour) => tour.cutThePower();

const DIALOG = sees('dialog[open]');

const PREVIEWED = (tour) => tour.page.frameLocator('iframe').locator('main').waitFor();
const fill = (key, text) => (tour) =>
  tour.page.getByRole('textbox', { name: tour.t(key), exact: true }).fill(text);

async function reword(tour) {
  await tour.page.getByRole('searchbox').fill('trap its king');
  await tour.page.locator('li button').first().click();
  await fill('voice.yours', tour.words.question)(tour);
}

// prettier-ignore
export const STOPS = {
  home: desk('home', {}, sees('li button')),
  laboratory: desk('home', {}, 'home.laboratory', DIALOG),
  display: desk('home', {}, 'display.title'),
  about: desk('about'),
  'new-life': desk('new', { game: 'citizens', scenario: (tour) => tour.saveScenario(tour.words.own) }),
  'new-bartleby': desk('new', { game: 'bartleby' }, 'new.more'),
  'rules-citizens': desk('rules', { game: 'citizens' }),
  'rules-bartleby': desk('rules', { game: 'bartleby' }, 'rules.own'),
  'rules-own': desk('rules', { game: 'citizens' }, 'rules.own'),
  'rules-pieces': desk('rules', { game: 'citizens' }, 'rules.pieces'),

  birth: table(life(1)),
  'birth-board': table(life(1), 'play.seeBoard'),
  life: table(PLAYING),
  'life-taken-back': table(AGAINST, 'play.takeBack', sees('[data-at="2"]'), sketch),
  'life-twin': table(PLAYING, 'twin.show', sees('.beside-board .board')),
  'life-race': desk('new', { game: 'citizens' }, 'new.more', 'race.title', 'new.start', sees('.board')),
  'life-past': table(PLAYING, 'past.earlier'),
  'life-ask-back': table(life(1, { moves: ['e1e2'], scenario: BUILT_IN.rent }), 'play.takeBack'),
  'life-draw': table(PLAYING, 'play.draw'),
  'life-rules': table(PLAYING, 'rules.title'),
  promotion: table(PROMOTING, promote, DIALOG),
  coin: table(life(6)),
  ledger: table(life(6), 'coin.flip', sees('footer .primary:not([aria-disabled])')),
  dice: table(recorded('citizens-american-life-in-full', 3)),
  summary: table(LIVED, told),
  'real-board': table(withReal('board', life(1)), sees('.set-up')),
  'real-board-largest': table(withReal('board', life(1, { scenario: LARGEST })), sees('.set-up')),
  'real-board-entry': table(withReal('board', life(1, { scenario: BUILT_IN['born-wealthy'] })), (tour) => tour.press('referee.enter', { round: 1 }), 'referee.end.agreement'),
  'real-board-coin': table(withReal('board', life(6)), sees('.between')),
  'real-dice': table(withReal('dice', bartleby('@c1', '@f8')), sees('.faces')),
  'ledger-debt': table(life(5, { scenario: BUILT_IN.debt })),
  'coin-bill': table(life(6, { scenario: BUILT_IN['wealth-tax'] })),
  'largest-ledger': table(life(LARGEST.rounds, { scenario: LARGEST })),
  'largest-life': table(life(1, { scenario: LARGEST }), begin(1)),
  'largest-summary': table(life(LARGEST.rounds + 1, { scenario: LARGEST })),

  'choices-decision': choices(4, 'poor', sees('[data-scene=choose]')),
  'choices-lot': desk('choices'),
  'choices-born': choices(1, 'middle', 'visit.go.on'),
  'choices-ranges': choices(...CHOSEN),
  'choices-replay': choices(...CHOSEN, 'replay.next', sees('[data-done=true]')),
  'choices-real': choices(...CHOSEN, 'replay.next', 'real.next', 'real.show'),
  'choices-table': table(life(4, { scenario: BUILT_IN['choices-middle'] })),

  'bartleby-placing': table(bartleby()),
  bartleby: table(PLACED, sees('[data-ready=true]')),
  'bartleby-notice': table(recorded('bartleby-bartleby-resigns')),
  'bartleby-resign': table(PLACED, 'bartleby.resign'),
  'bartleby-end': table(recorded('bartleby-checkmate')),

  history: desk('history', {}, sees('li.card')),
  'history-notice': desk('history', {}, 'history.pick', sees('.notice')),
  'history-totals': desk('history', {}, 'history.totals', sees('.card')),
  'history-bin': desk('history', {}, 'history.bin'),
  'history-backups': desk('history', {}, 'history.backups'),
  'missed-backup': desk('history', {}, missBackup),
  'history-restore': desk('history', {}, 'history.backups', 'backups.fromFile'),
  'history-export': desk('history', {}, 'history.export'),
  'history-import': desk('history', {}, importFiles, sees('.job.flawed')),
  review: review(LIVED, sees('.point')),
  'review-trial': review(BLUNDER, sees('.point'), tryBetter, sees('.worth.played[aria-busy=false]')),
  'review-retry': review(BLUNDER, sees('.point'), 'study.retry', 'puzzle.show'),
  'review-study': review(BLUNDER, sees('.point'), tryBetter, 'study.keep', 'review.trial.leave', 'study.title'),
  'review-refusals': review(STRUCK, sees('.chance[aria-busy=false]')),
  'review-moves': review(STRUCK, 'review.moves'),
  'review-ledger': review(LIVED, 'review.ledger'),
  'review-summary': review(LIVED, sees('.point'), 'review.causes'),
  'review-lines': desk('review', { source: takenBack }, 'lines.title'),
  'review-choices': review(life(7, { scenario: BUILT_IN['choices-poor'] }), 'review.choices'),
  'review-notes': review(STRUCK, 'review.notes'),
  'largest-review': review(life(LARGEST.rounds + 1, { scenario: LARGEST }), 'review.ledger'),
  compare: desk('compare', { ids: async (tour) => [await tour.session(LIVED), await tour.session(life(6))] }, sees('.chance[aria-busy=false]')),

  simulator: desk('simulator'),
  'simulator-results': desk('simulator', {}, simulate),
  rigged: desk('simulator', {}, 'rigged.title', told),
  society: desk('society'),
  'society-choice': desk('society', {}, 'society.change'),
  'society-compared': desk('society', { brief }, compareTaxes),
  scenarios: desk('scenarios'),
  editor: desk('editor', { id: DEFAULT_SCENARIO, copy: true }),
  'editor-discard': desk('editor', { id: DEFAULT_SCENARIO, copy: true }, addRule('floor'), 'back'),
  'editor-tax': desk('editor', { id: 'debt', copy: true }, addRule('tax')),
  'editor-offer': desk('editor', { id: 'choices-middle', copy: true }, addOffer),
  'editor-budget': desk('editor', { id: DEFAULT_SCENARIO, copy: true }, setBudget, addRule('grant')),
  'editor-naming': desk('editor', { id: 'rent', copy: true }, 'editor.finish'),
  'largest-editor': desk('editor', { id: largest, copy: false }),

  classroom: desk('classroom', {}, sees('button.lesson')),
  lesson: desk('lesson', { ready: 'lot' }, sees('textarea')),
  class: desk('class', { lesson: group }),
  'class-no-network': desk('class', { lesson: group }, 'room.noNetwork'),
  'class-key': desk('class', { lesson: group }, handedOut, 'folder.key', sees('.key')),
  'class-away': desk('class', { lesson: group }, stickPulled, 'class.toFolder', sees('dialog')),
  'class-replace': desk('class', { lesson: group }, othersLesson, 'class.toFolder', sees('dialog')),
  'class-enter-key': desk('class', { lesson: group }, othersLesson, 'folder.enterKey'),
  worksheet: desk('class', { lesson: group }, 'worksheet.title'),
  debrief: desk('debrief', { lesson: group }, sees('label.card')),
  'class-nicknames': desk('class', { lesson: group }, 'nicknames.keep', DIALOG),
  marks: desk('marks', { lesson: group }, sees('[data-marked]')),
  'projector-terms': desk('projector', { lesson: lessonWith({ ready: 'lot' }), opening: true }, sees('.stage h2'), key('End')),
  'debrief-erase': desk('debrief', { lesson: group }, 'debrief.erase'),
  projector: desk('projector', { lesson: group }, sees('.stage h2')),
  'projector-votes': desk('projector', { lesson: lessonWith(VOTING, voted, predicted, lived, votedAgain) }, sees('.stage table'), stepsTo('table.paired')),
  'projector-causes': desk('projector', { lesson: group }, sees('main[data-done=true]'), key('End'), key('PageUp'), key('PageUp')),
  'projector-real': desk('projector', { lesson: group }, sees('main[data-done=true]'), key('End')),

  room: room('room', sees('li canvas')),
  'room-friends': desk('room', { id: betweenFriends }, sees('.watched')),
  'room-team': room('room', (tour) => tour.page.locator('li button').click(), DIALOG),
  'room-help': room('room', 'room.help', DIALOG),
  'room-finish': room('room', 'room.finish', DIALOG),
  'room-close': room('room', 'room.close', DIALOG),
  'room-quit': room('room', sees('li canvas'), askedToQuit, DIALOG),
  'room-reopen': desk('home', { lesson: lessonWith(VOTING, inRoom, cutOff) }, DIALOG),
  'room-projector': room('room-projector', sees('.stage h2')),
  'room-lives': room('room-projector', sees('.stage h2'), stepsTo('.stage canvas')),
  'room-poll': room('room-projector', sees('.stage h2'), stepsTo('.stage i.in')),
  'room-poll-shown': room('room-projector', sees('.stage h2'), stepsTo('.stage i.in'), 'room.show'),
  'room-controls': room('room-projector', 'room.controls', DIALOG),

  student: student({}),
  'student-tables': student({ real: 'board' }, chose({ start: 0 }), predicted, begun, (tour) => tour.call('team.leave', { finished: false })),
  'student-nicknames': student({}, nicknamesKept),
  'student-choose': student({ kind: 'refusals', readings: [{}, { strikeInPlace: true }] }, formed),
  'student-vote': student(VOTING, formed),
  'student-vote-again': student(VOTING, voted, predicted, lived),
  'student-predict': student({}, chose({ start: 0 })),
  'student-design': student({ ...USUAL_LIFE, kind: 'budget', budget: 12 }, predicted, chose({ policy: BUILT_IN[DEFAULT_SCENARIO] })),
  'student-tax': student({ kind: 'society' }, formed),
  'student-society': { ...student({ kind: 'society', scenarios: [{ ...PAWN, rounds: 1 }] }, chose({ tax: 50 }), predicted, begun), steps: [unfolded] },
  'student-answers': { ...student(USUAL_LIFE, predicted, lived), steps: [told] },
  kiosk: desk('kiosk', { lesson: lessonWith({}, formed) }),

  staff: desk('staff'),
  'staff-hours': { ...desk('staff'), settings: { hours: Array(7).fill({ opens: '10:00', closes: '01:00' }).with(0, null), cardLink: 'https://example.org/chess', printer: 'Cards' } },
  'staff-csv': desk('staff', {}, 'evidence.export', DIALOG),
  'staff-question': desk('staff', {}, 'evidence.own.add', DIALOG),
  'staff-figures': desk('staff', {}, 'real.own.open', DIALOG),
  'staff-keys': desk('staff', {}, ({ page }) => page.locator('li > span ~ button').first().click(), DIALOG, key('F9')),
  'staff-pin': desk('staff', {}, 'staff.changePin', DIALOG),
  branding: desk('branding', {}, PREVIEWED),
  'branding-colours': desk('branding', {}, PREVIEWED, 'voice.part.colours', fill('voice.colour.xin', '#e0b04a')),
  'branding-sentences': desk('branding', {}, PREVIEWED, 'voice.part.sentences', reword),
  'branding-discard': desk('branding', {}, fill('voice.field.title', 'Xin'), 'back', DIALOG),
  languages: desk('languages', {}, sees('li.card')),
  attract: exhibit('attract', {}, sees('[data-life]')),
  menu: exhibit('menu'),
  'menu-choices': { ...exhibit('menu', {}, sees('.signpost')), settings: { exhibit: { ...DEFAULT_SETTINGS.exhibit, idleSeconds: EXHIBIT_LIMITS.mostIdle, choices: true } } },
  rest: { ...exhibit('rest'), settings: { hours: Array(7).fill(null) } },
  'exhibit-pin': exhibit('menu', {}, key('F9'), DIALOG),
  'exhibit-files': exhibit('menu', {}, key('F9'), DIALOG, typePin, 'staff.importSettings', sees('dialog .entries')),
  'exhibit-idle': exhibit('menu', {}, fallIdle, DIALOG),
  question: exhibit('question'),
  'visit-gifts': staged(life(1, { scenario: LARGEST })),
  'visit-guess': staged(life(1), 'visit.go.on'),
  'visit-move': staged(PLAYING, sees('.twin .board')),
  'visit-coin': staged(life(6), sees('[data-scene=ended]'), 'visit.go.on', sees('[data-scene=coin]')),
  'visit-bartleby': staged(bartleby()),
  'exhibit-display': exhibit('menu', {}, 'display.short', DIALOG),
  'exhibit-rules': exhibit('rules', { game: 'citizens' }),
  'exhibit-bartleby': visit(bartleby()),
  'exhibit-flat': { ...visit(life(1, { moves: ['e1e2'] })), settings: { flatTable: true } },
  'exhibit-summary': visit(life(13), told),
  closing: closing(settled),
  'closing-account': closing(settled, 'why.next', told),
  'closing-rigged': closing(settled, 'rigged.title', told),
  'closing-coin': closing(settled, 'visit.go.on', sees('.coin')),
  'closing-steppers': closing(...TO_CHANGE, 'change.more'),
  'closing-change': closing(...TO_CHANGE),
  'closing-again': closing(...TO_AGAIN),
  'closing-fifths': closing(...TO_AGAIN, 'real.title', 'change.more', sees('.model')),
  'closing-card': { ...closing(...TO_AGAIN, 'real.title', 'visit.go.on', 'question.skip', sees('article')), settings: { cardLink: 'https://example.org/chess' } },
  'closing-real': closing(...TO_AGAIN, 'real.title'),
};
