import { expect, test } from 'vitest';
import { openDatabase } from '../../db/database';
import { checkDeeply } from '../../db/integrity';
import { salvageTables } from '../../db/salvage/tables';
import { storeOn } from '../../db/store';
import { evidenceOf } from '../../engine/exhibit/evidence';
import { evidenceCsv } from '../../engine/exhibit/evidence-csv';
import { gather } from '../../engine/exhibit/gathering';
import { VisitCounter } from './visit-counter';

function gallery() {
  const whole = storeOn(openDatabase(':memory:'));
  const store = whole.visits;
  const now = { day: '2026-12-25', seconds: 1000 };
  const counter = new VisitCounter(() => store, {
    today: () => now.day,
    hour: () => 0,
    seconds: () => now.seconds,
  });
  return { counter, now, store, whole, days: () => store.byDay() };
}

test('a visit is timed to its last touch, not to the end of a time-lapse', () => {
  const { counter, now, days } = gallery();
  counter.reach('first_round', 'en');
  now.seconds += 12;
  counter.touch('fr');
  now.seconds += 60;
  counter.reach('game_over', 'fr');
  expect(days()).toMatchObject([
    { visits: 1, longest_seconds: 12, left_at_game_over: 1, language_fr: 1 },
  ]);
});

test('a touch between visits neither begins one nor lengthens the last', () => {
  const { counter, now, days } = gallery();
  counter.touch('en');
  expect(days()).toEqual([]);
  counter.reach('born', 'en');
  counter.end();
  now.seconds += 30;
  counter.touch('en');
  counter.reach('bartleby', 'es');
  expect(days()).toMatchObject([{ visits: 2, longest_seconds: 0 }]);
});

test('a look at the menu is no visit, though a visit may end there', () => {
  const { counter, days } = gallery();
  counter.reach('menu', 'en');
  counter.touch('en');
  expect(days()).toEqual([]);
  counter.reach('bartleby', 'en');
  counter.reach('menu', 'en');
  expect(days()).toMatchObject([{ visits: 1, left_at_menu: 1 }]);
});

test('a visit that passes midnight belongs to the day it began', () => {
  const { counter, now, days } = gallery();
  counter.reach('born', 'en');
  now.day = '2026-12-26';
  counter.reach('closing', 'en');
  expect(days()).toMatchObject([{ day: '2026-12-25', visits: 1 }]);
});

const POOR = { scenario: '=Poor', rules: 'poor', level: 'casual' };
const RICH = { scenario: 'Rich', rules: 'rich', level: 'casual' };
const ending = (won) => ({ won, round: 3, fen: '8/8/8/8/8/8/8/K6k' });

test('a row holds what was said and done, and leaves empty what was not', () => {
  const { counter, now, store, days } = gallery();
  store.put({ day: '2026-01-01', seconds: 5, place: 'menu', language: 'fr' }, null);
  counter.beginLife(POOR);
  counter.reach('born', 'en');
  counter.note({ guess: 0 });
  counter.noteOdds(POOR, 0.2035);
  counter.reach('struggle', 'en');
  counter.countMove();
  counter.reach('why', 'en');
  counter.reach('change', 'en');
  counter.note({ changed: { inheritance: 0, dividend: 1, floor: 0 } });
  // A second life, guessed at by someone who has seen the answer.
  counter.beginLife(RICH);
  counter.reach('born', 'en');
  counter.noteOdds(RICH, 0.9);
  counter.note({ guess: 90 });
  now.seconds += 99.6;
  counter.touch('es');
  expect(evidenceCsv(store.all(), new Map()).split('\r\n').slice(1, -1)).toEqual([
    '2026-01-01,5,fr,,,,,,,,,menu,,,,,,,,,,,,,,,',
    "2026-12-25,100,es,'=Poor,casual,0,1,1,0,1,1,first_round,1,0,1,0,,0,20.4,0,,,,,,,",
  ]);
  expect(evidenceOf(store.all(), new Map())).toMatchObject({
    hours: { 0: 1 },
    left: { born: 0, change: 1, unknown: 1 },
  });
  expect(days()[0]).toMatchObject({ visits: 1, left_at_first_round: 1 });
});

test('the wall counts every life, but never two starts or two opponents together', () => {
  const { counter, store } = gallery();
  for (const lives of [
    [
      [POOR, false],
      [POOR, true],
      [RICH, true],
    ],
    [[{ ...POOR, level: 'random' }, true]],
    [[POOR, true]],
    [[POOR, true]],
  ]) {
    counter.end();
    counter.reach('born', 'en');
    for (const [terms, won] of lives) counter.endLife(terms, ending(won));
  }
  const lived = store.livedOn('2026-12-25');
  expect(gather(lived, [POOR.rules, 'unplayed', RICH.rules, POOR.rules])).toMatchObject({
    starts: [
      { start: 0, level: POOR.level, lives: 4, won: 3 },
      { start: 2, level: POOR.level, lives: 1, won: 1 },
      { start: 0, level: 'random', lives: 1 },
    ],
    others: [],
  });
  expect(gather(lived, [POOR.rules]).others).toHaveLength(1);
  expect(store.livedOn('2026-12-26')).toEqual([]);
});

test('guesses are summed up for each set of rules apart, and only once there are enough', () => {
  const { counter, store } = gallery();
  for (let visit = 0; visit < 20; visit++) {
    counter.beginLife(visit < 11 ? POOR : RICH);
    counter.reach('born', 'en');
    counter.note({ guess: visit * 5 });
    counter.end();
  }
  expect(evidenceOf(store.all(), new Map()).guesses).toMatchObject([
    { rules: 'poor', count: 11, spread: { low: 13, middle: 25, high: 38 } },
    { rules: 'rich', count: 9, spread: null },
  ]);
});

test('guesses made under other odds are never summed together', () => {
  const { counter, store } = gallery();
  for (const odds of [0.2, 0.2, 0.3]) {
    counter.beginLife(POOR);
    counter.noteOdds(POOR, odds);
    counter.reach('born', 'en');
    counter.note({ guess: 50 });
    counter.end();
  }
  expect(evidenceOf(store.all(), new Map()).guesses).toMatchObject([
    { odds: 0.2, count: 2 },
    { odds: 0.3, count: 1 },
  ]);
});

const USUAL = { kind: 'usual', wordings: { en: { text: 'Why?', choices: ['a', 'b', 'c'] } } };

test('the old poll is no half of a pair, nor is a first answer given after the hundred', () => {
  const { counter, store, whole } = gallery();
  const question = whole.questions.keep(USUAL);
  const answer = (when, choice) =>
    counter.answer({ when, choice, question, own: false, language: 'en' });
  const old = { day: '2026-01-01', seconds: 5, place: 'closing', language: 'fr', beats: [] };
  store.put({ ...old, answer: 'luck' }, null);
  counter.reach('first_round', 'en');
  answer('before', 1);
  counter.reach('why', 'en');
  answer('before', 0);
  answer('after', 2);
  answer('after', 0);
  const evidence = (period) => evidenceOf(store.all(period), whole.questions.byId());
  expect(evidence({})).toMatchObject({
    poll: [0, 0, 1],
    answers: [{ pairs: 1, onlyAfter: 0, choices: [{ after: 1 }, { before: 1 }, { after: 0 }] }],
  });
  expect(evidence({ from: '2026-01-01', to: '2026-01-01' })).toMatchObject({
    visits: 1,
    answers: [],
  });
  expect(evidence({ from: '2026-01-02' })).toMatchObject({ visits: 1, poll: [0, 0, 0] });
  expect(store.byDay({ to: '2026-12-24' })).toHaveLength(1);
});

test('a visit that has changed on the disk is noticed, and the rest are salvaged with their wording', () => {
  const { counter, whole } = gallery();
  const question = whole.questions.keep(USUAL);
  for (const choice of [0, 1]) {
    counter.reach('born', 'en');
    counter.answer({ when: 'before', choice, question, own: false, language: 'en' });
    counter.end();
  }
  checkDeeply(whole.db);
  whole.db.exec("UPDATE visits SET day = '2026-12-24' WHERE key = 1");
  expect(() => checkDeeply(whole.db)).toThrow('A visit is damaged');
  const mended = gallery().whole;
  expect(salvageTables(whole.db.name, whole.db, mended)).toEqual(['visits']);
  expect(mended.visits.all()).toMatchObject([{ answers: [{ choice: 1 }] }]);
  expect(mended.questions.find(question)).toEqual(USUAL);
});
