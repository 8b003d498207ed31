import { describe, expect, test } from 'vitest';
import { temporaryStore } from '../../db/testing';
import { totals } from '../../db/history/totals';
import { replay } from '../../engine/games/games';
import { playOn, playOut } from '../../engine/games/computer';
import { setupSchema } from '../../engine/games/registry';
import { takeBackAsker } from '../../engine/games/take-back';
import { wholeLines } from '../../engine/records/lines';
import { makeSessionFile, parseWholeSessionFile } from '../../engine/records/session-file';
import { allSessions, caseSession, putSession } from '../storage/transfer/testing';
import { takeBack } from './take-back';

const LEVELS = { white: 'novice', black: 'novice' };
const PLAYERS = { white: { name: 'Ada' }, black: { name: '', level: 'novice' } };
const move = (move) => ({ type: 'move', move });

function stored(name, fields = {}) {
  const store = temporaryStore();
  const session = caseSession(name, { players: PLAYERS, ...fields });
  putSession(store, session);
  const back = (line) => {
    takeBack(store, line);
    return store.sessions.find(line.id);
  };
  return { store, session, back };
}

function playedOut(name) {
  const { setup } = caseSession(name);
  return stored(name, { events: playOut({ setup, levels: LEVELS, seed: 1 }) });
}

function goOn(store, line, moves) {
  const longer = { ...line, events: [...line.events, ...moves.split(' ').map(move)] };
  putSession(store, longer);
  return longer;
}

const listed = (store) => store.history.page({}, 10).map(({ id }) => id);

describe.each(['citizens-start', 'bartleby-start'])('%s, played to its end', (name) => {
  test('goes back a choice a press, and meets the same luck and the same replies', () => {
    const { store, session, back } = playedOut(name);
    let line = session;
    for (let press = 1; press <= 25; press++) {
      const before = line.events.length;
      line = back(line);
      const game = replay(line.setup, line.events);
      expect(line.events.length).toBeLessThan(before);
      expect([game.turn, game.awaiting]).toEqual(['white', 'move']);
    }
    const again = [...line.events];
    playOn(replay(line.setup, line.events), LEVELS, line.seed, again);
    expect(again).toEqual(session.events);
    expect(again.slice(line.events.length).some(({ type }) => type !== 'move')).toBe(true);

    expect(allSessions(store)).toEqual([line]);
    expect(wholeLines(line)).toEqual([{ takeBack: 1, events: session.events }]);
    expect(line.tookBack).toMatchObject({ at: line.events.length, count: 25 });
  });

  test('counts in History, its totals and the offer to continue as the kept line alone', () => {
    const { store, session, back } = playedOut(name);
    const line = back(back(session));
    const alone = stored(name, { events: line.events }).store;
    expect(totals(store.db, {})).toEqual({ ...totals(alone.db, {}), takenBack: 1 });
    const last = back(line);
    expect(listed(store)).toEqual([last.id]);
    expect(store.history.unfinished(5).map(({ id }) => id)).toEqual([last.id]);
  });
});

test('every line that was played is kept, in the session and in its file', () => {
  const { store, session, back } = stored('citizens-start', { events: ['e1e2', 'e7e5'].map(move) });
  const last = back(goOn(store, back(session), 'e1d1 d7d5'));
  expect(wholeLines(last).map(({ events }) => events[0].move)).toEqual(['e1e2', 'e1d1']);
  expect(back(last)).toEqual(last);
  expect(parseWholeSessionFile(makeSessionFile(last)).head.tookBack).toEqual(last.tookBack);
});

test('a resignation is taken back by itself, and Black gets back its own move', () => {
  const { events } = caseSession('bartleby-agreement');
  const resigned = [...events.slice(0, -1), { type: 'resign', side: 'white' }];
  const white = stored('bartleby-agreement', { events: resigned });
  expect(white.back(white.session).events).toEqual(events.slice(0, -1));

  const black = stored('citizens-start', {
    players: { white: PLAYERS.black, black: PLAYERS.white },
    events: ['e1e2', 'e7e5', 'e2e3'].map(move),
  });
  expect(black.back(black.session).events).toEqual([move('e1e2')]);
});

test.each(['citizens-start', 'bartleby-start'])(
  'two people go back a choice at a time in %s, each their own, and meet the same luck',
  (name) => {
    const { events, setup } = playedOut(name).session;
    const players = { white: { name: 'Ada' }, black: { name: 'Bo' } };
    const { session, back } = stored(name, { events, players });
    const frames = [];
    replay(setup, events, (frame) => frames.push(frame));
    const askers = new Set();
    let line = session;
    for (let press = 0; press < 12; press++) {
      line = back(line);
      const asker = takeBackAsker(frames, line.events.length);
      expect(replay(setup, line.events)).toMatchObject({ turn: asker, awaiting: 'move' });
      askers.add(asker);
    }
    expect(askers.size).toBe(2);
    const again = [...line.events];
    playOn(replay(setup, line.events), LEVELS, line.seed, again);
    expect(again).toEqual(events);
  },
);

test.each([{ entered: true }, {}])(
  'with real dice against the computer, no take-back passes a throw: %o',
  (mark) => {
    const { events } = playedOut('bartleby-start').session;
    const first = events.findIndex(({ type }) => type === 'refusals');
    const thrown = [...events.slice(0, first), { ...events[first], ...mark }];
    const { session, back } = stored('bartleby-start', { real: 'dice', events: thrown });
    expect(() => back(session)).toThrow(/thrown again/);
    expect(back({ ...session, events: [...thrown, events[first + 1]] }).events).toEqual(thrown);
  },
);

const [ADA, BO] = [PLAYERS.white, { name: 'Bo' }];
const TOUCHED = { game: 'bartleby', options: { step: 'free', roll: 'touched' } };

function touched(steps, fields) {
  const events = ['@d1', '@e8', { bartleby: 1 }, ...steps].map((step) =>
    step.length ? move(step) : { type: 'refusals', rolls: step, entered: true },
  );
  const setup = setupSchema.parse(TOUCHED);
  return stored('bartleby-start', { setup, events, real: 'dice', ...fields });
}

test.each([
  ['a step', ['@d2'], 3],
  ['a move with its free step', ['@d2', 'h2h3'], 3],
  ['a move with its free step and its throw', ['@d2', 'e2e4', { e2: 1 }, { bartleby: 6 }], 3],
  ['a move, but not the refusal before it', ['@d2', 'e2e4', { e2: 6 }, 'h2h3'], 6],
  ['an order that still waits for its throw', ['h2h3', { bartleby: 1 }, 'e7e5'], 5],
  ['Black’s move, but not White’s step', ['@d2', 'h2h3', { bartleby: 1 }, 'a7a6'], 6],
])('two people with real dice take back %s in one press', (_, steps, left) => {
  const { session, back } = touched(steps, { players: { white: ADA, black: BO } });
  const line = back(session);
  expect(line.events).toEqual(session.events.slice(0, left));
  expect(wholeLines(line)[0].events).toEqual(session.events);
});

test('throws that the seed did not give cannot be thrown again', () => {
  const { store, session } = playedOut('bartleby-start');
  const thrown = session.events.findIndex(({ type }) => type === 'refusals');
  const foreign = { ...session, seed: 2, events: session.events.slice(0, thrown + 1) };
  expect(() => takeBack(store, foreign)).toThrow(/came from a file/);
});

test.each([
  ['between two computers', { players: { white: PLAYERS.black, black: PLAYERS.black } }],
  ['of a team', { id: 'team.life1' }],
  ['of a lone student', { lesson: {} }],
  ['of a visitor', { group: 'Exhibit' }],
])('nothing is taken back in a session %s', (_, fields) => {
  const { store, session } = stored('citizens-start', { events: [move('e1e2')], ...fields });
  expect(() => takeBack(store, session)).toThrow(/taken back only/);
  expect(allSessions(store)).toEqual([session]);
});
