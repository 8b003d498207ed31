import { expect, test } from 'vitest';
import { scenarioSchema } from '../citizens/scenario';
import { BUILT_IN } from '../citizens/scenarios';
import { gameWith } from '../games/bartleby';
import { nextEvent } from '../games/computer';
import { replay } from '../games/games';
import { lifeIn } from '../games/lives';
import { newSession } from '../games/session';
import { debrief, cohortResults } from './debrief';
import { gradebookCsv } from './gradebook';
import { lessonSchema } from './lesson';
import { refusingPieces, tellingRefusals } from './refusals';
import { teamLabel } from './team';

const scenario = scenarioSchema.parse({ name: 'Brief', rounds: 1 });
const players = { white: { name: '' }, black: { name: '' } };
const questions = [
  { id: 'b', when: 'before', text: 'Will it?' },
  { id: 'a', when: 'after', text: 'Did it?' },
];
const plan = {
  group: '7B',
  scenarios: [scenario],
  opponent: null,
  seed: 1,
  byLot: true,
  questions,
};
const lesson = lessonSchema.parse({ ...plan, id: 'lesson', run: 1 });

const session = (id, events, setup = lifeIn(scenario)) =>
  newSession({ id, setup, players, seed: 1, events }, 0);
const student = (name, prediction, answers = {}) => ({ id: name, name, prediction, answers });
const work = (students, sessions, more) => ({
  team: { id: students[0].id, students, begun: true, ...more },
  sessions,
});

const DRAW = { type: 'draw' };
const MOVES = [
  { type: 'move', move: 'e1e2' },
  { type: 'move', move: 'a7a6' },
  { type: 'move', move: 'e2e1', by: 'computer' },
];
const CLASS = debrief([
  work(
    [student('Ada', 80, { b: 'Yes', a: '=No' }), student('Bo', 0), student('Cy')],
    [session('one', [...MOVES, DRAW]), session('swapped', [DRAW])],
    { finished: true },
  ),
  work([student('Di', 40)], [session('going', MOVES)]),
  work([student('Ed')], [], { begun: false, tax: 10 }),
]);

function rowsOf(found) {
  const csv = gradebookCsv(lesson, found, { shares: new Map(), accounts: new Map() });
  const [columns, ...rows] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
}

test('the gradebook’s books balance in every scenario, finished or not', () => {
  const rows = Object.values(BUILT_IN).flatMap((rules, seed) => {
    const setup = lifeIn({ ...rules, name: 'Life' });
    const game = replay(setup, []);
    const events = [];
    while (game.awaiting) {
      events.push(nextEvent(game, { white: 'random', black: 'random' }, seed));
      game.apply(events.at(-1));
    }
    const lives = [events, events.slice(0, events.length >> 1)];
    return rowsOf(debrief(lives.map((life) => work([student('A')], [session('a', life, setup)]))));
  });
  const sum = (row, columns) => columns.split(' ').reduce((all, name) => all + +row[name], 0);
  for (const row of rows) {
    expect(sum(row, 'rules_granted rules_topped_up choices_captured choices_promoted')).toBe(
      sum(row, 'rules_paid rules_forfeited luck_lost_to_coin choices_lost held_at_end'),
    );
  }
  for (const name of ['rules_paid', 'rules_topped_up'])
    expect(
      rows.some((row) => row[name] > 0),
      name,
    ).toBe(true);
});

test('a team keeps the label that it saw when another is left out', () => {
  const teams = ['Ada', 'Bo', 'Cy'].map((name) => work([student(name)], []));
  const seen = teams.map(({ team }) => teamLabel(team));
  expect(new Set(seen).size).toBe(3);
  expect(rowsOf(debrief(teams.slice(1))).map((row) => row.team_label)).toEqual(seen.slice(1));
});

test('a prediction counts once, and a life that is still going is not lost', () => {
  const [cohort] = CLASS.cohorts;
  expect(cohort.predictions).toEqual([80, 0, 40]);
  expect(cohortResults(cohort)).toEqual({ won: 0, finished: 2, playing: 1 });
});

test('teams with one tax are set together, once they have settled on it', () => {
  const teams = [50, 0, 50].map((tax) => work([student('A', tax + 1)], [], { tax }));
  expect(debrief(teams).levies).toEqual([
    { tax: 0, teams: [2], predictions: [1] },
    { tax: 50, teams: [1, 3], predictions: [51, 51] },
  ]);
  expect(CLASS.levies).toEqual([]);
});

test('the gradebook has a row for each student, with the released columns first', () => {
  const figures = { even: 99, birth: 20, now: 0, start: -79, own: -1.5, luck: -18.5, margin: 3 };
  const plays = { level: 'novice', low: 'learner', high: 'casual' };
  const starts = { born: { wins: 3 }, other: { wins: 84 } };
  const account = {
    ...figures,
    plays,
    starts,
    levels: { xin: 'casual', entropy: 'novice' },
    rough: false,
  };
  const shares = new Map([[1, { share: 0.205, rough: true }]]);
  const simulated = { shares, accounts: new Map([['one', account]]) };
  const lines = gradebookCsv(lesson, CLASS, simulated).trim().split('\r\n');
  const [columns, ...values] = lines.map((line) => line.split(','));
  const rows = values.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  expect(columns.slice(14, 18)).toEqual([
    'choices_lost',
    'reflection',
    'wealth_1',
    'chance_born_even',
  ]);
  expect(rows[0].odds_rough).toBe('yes');
  expect(values[0].slice(-5)).toEqual(['novice', 'learner', 'casual', '3', '84']);
  expect(rows).toMatchObject([
    { name: 'Ada', answer_1: 'Yes', reflection: "'=No", simulated_percent: '20.5' },
    { name: 'Bo', predicted_percent: '0', moves_by_hand: '1', moves: '2', points_own: '-1.5' },
    { name: 'Cy', predicted_percent: '', second_session: 'swapped', handed_in: 'yes' },
    { name: 'Di', team: '2', result: 'playing', simulated_percent: '', handed_in: 'no' },
    { name: 'Ed', session: '' },
  ]);
});

test('a game counts the turns on which a piece refused, and shows only refusals that cost', () => {
  const setup = gameWith({ chance: 'die', strikeInPlace: false });
  const games = [1, 2, 3].map((seed) => {
    const game = replay(setup, []);
    const events = [];
    let refused = 0;
    while (game.awaiting && events.length < 40) {
      if (game.awaiting === 'move' && game.report().refusing.length > 0) refused++;
      events.push(nextEvent(game, { white: 'random', black: 'random' }, seed));
      game.apply(events.at(-1));
    }
    const played = session('game', events, setup);
    const turns = events.filter(({ type }) => type === 'move').length - 2;
    expect(debrief([work([student('A')], [played])]).games).toMatchObject([{ turns, refused }]);
    return played;
  });
  // Assessing a game is slow, so only as far as the first that has any.
  const telling = games
    .values()
    .map(tellingRefusals)
    .find((found) => found.length > 0);
  expect(telling).toBeDefined();
  for (const { frame, before, after } of telling) {
    expect(refusingPieces(frame)).not.toEqual([]);
    expect(before).toBeGreaterThan(after);
  }
});

test('lives against a partner are never counted with those against the computer', () => {
  const paired = work([student('Ann', 10)], [session('a', [DRAW])]);
  const black = { name: '', level: debrief([paired]).cohorts[0].entropy };
  const alone = work(
    [student('Bo', 20)],
    [{ ...session('b', []), players: { ...players, black } }],
  );
  expect(debrief([paired, alone]).cohorts).toMatchObject([
    { byPeople: true, predictions: [10] },
    { byPeople: false, predictions: [20] },
  ]);
});
