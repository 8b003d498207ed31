import { expect, test } from 'vitest';
import { replaySummary } from '../../db/history/summaries';
import { temporaryStore } from '../../db/testing';
import { scenarioSchema } from '../../engine/citizens/scenario';
import { lifeIn } from '../../engine/games/lives';
import { makePgn } from '../../engine/records/pgn';
import { makeSessionFile, parseWholeSessionFile } from '../../engine/records/session-file';
import { sessionRows } from '../../engine/records/tables';
import { merge } from '../storage/transfer/merge';
import { allSessions, caseSession, putSession } from '../storage/transfer/testing';
import { correctEntry } from './correct';
import { LiveSession } from './live-session';

const setup = lifeIn(
  scenarioSchema.parse({
    name: 'Test',
    rounds: 3,
    grants: [{ label: 'Gift', round: 1, pieces: { queen: 1 } }],
    survivorsFromRound: 2,
    queenCoin: { fromRound: 2 },
    dice: { fromRound: 1, count: 2 },
  }),
);
const ROUND = {
  type: 'round',
  end: 'dice',
  winner: 'entropy',
  captured: { pawn: 2 },
  survivors: { queen: 1 },
};
const DICE = { type: 'dice', values: [1, 1] };
const TAILS = { type: 'coin', face: 'tails' };

function open(real, name = 'citizens-start', fields = { setup }) {
  const store = temporaryStore();
  putSession(store, caseSession(name, { real, ...fields }));
  const stored = () => store.sessions.find(name);
  const live = () => new LiveSession(stored(), store.sessions, {});
  const act = (intent) =>
    live()
      .act(stored().events.length, intent)
      .then(
        () => 'done',
        (error) => error.reason.code,
      );
  return { store, stored, live, act, enter: (event) => act({ type: 'enter', event }) };
}

test.each([
  [undefined, DICE, 'notEntered'],
  [undefined, ROUND, 'notEntered'],
  ['dice', ROUND, 'notEntered'],
  ['dice', { ...DICE, values: [1] }, 'diceCount'],
  ['dice', TAILS, 'notDue'],
  ['board', DICE, 'notEntered'],
  ['board', { ...ROUND, survivors: { queen: 2 } }, 'tooManyKept'],
])('a session with real %s refuses %j', async (real, event, code) => {
  const { enter, stored } = open(real);
  expect(await enter(event)).toBe(code);
  expect(stored().events).toEqual([]);
});

test('nothing begins a round at a real board, and nobody throws for the computer', async () => {
  for (const intent of [{ type: 'chance' }, { type: 'draw' }])
    expect(await open('board').act(intent)).toBe('atRealBoard');
  const players = { white: { name: '', level: 'novice' }, black: { name: '' } };
  expect(await open('dice', undefined, { setup, players }).enter(DICE)).toBe('notEntered');
});

test('the computer can take a life over from a real board, which then goes on at the table', async () => {
  const { act, enter, live } = open('board');
  expect(await act({ type: 'computer', steps: 1 })).toBe('done');
  expect(live().view().atBoard).toBe(false);
  expect(await enter(ROUND)).toBe('notEntered');
  expect(await act({ type: 'move', move: 'e1e2' })).toBe('done');
});

test('entered throws are marked in the file, PGN and CSV, and the app’s are not', async () => {
  const { enter, act, stored } = open('dice');
  await enter(DICE);
  await enter(TAILS);
  await act({ type: 'chance' });
  const { events, head } = parseWholeSessionFile(makeSessionFile(stored()));
  expect([head.real, ...events.map(({ entered }) => entered)]).toEqual([
    'dice',
    true,
    true,
    undefined,
  ]);
  expect(makePgn(stored()).replaceAll('\n', ' ')).toMatch(
    /Dice \(entered\): 1 1.*Coin \(entered\): tails.*Dice: /,
  );
  expect(sessionRows(stored())).toMatchObject({
    session: { throws_entered: 2 },
    rounds: [
      { dice_rolls_entered: 1, coin_entered: 0 },
      { dice_rolls_entered: 0, coin_entered: 1 },
    ],
  });
});

test('Bartleby’s refusals are entered for exactly those that must roll', async () => {
  const { enter, act, live, stored } = open('dice', 'bartleby-start', {});
  for (const move of ['@a1', '@h8']) await act({ type: 'move', move });
  expect(await enter({ type: 'refusals', rolls: { bartleby: 1 } })).toBe('mustRoll');
  const rolls = Object.fromEntries(
    live()
      .view()
      .mustRoll.map((name) => [name, 6]),
  );
  await enter({ type: 'refusals', rolls });
  expect(live().view().legal).not.toContain('a2a3');
  expect(makePgn(stored())).toContain('(entered)');
});

test('a correction replaces the mistaken copy in a merge, and the app’s coin falls the same', async () => {
  const { store, enter, act, stored } = open('board');
  await enter(ROUND);
  await act({ type: 'chance' });
  const mistaken = stored();
  correctEntry(store, mistaken);
  await enter({ ...ROUND, captured: { pawn: 3 } });
  await act({ type: 'chance' });
  expect(stored().events[1]).toEqual(mistaken.events[1]);
  for (const copies of [
    [mistaken, stored()],
    [stored(), mistaken],
  ]) {
    const other = temporaryStore();
    for (const copy of copies) merge(other, copy, replaySummary(copy));
    expect(allSessions(other)).toMatchObject([{ real: 'board', events: stored().events }]);
  }
  expect(sessionRows(stored())).toMatchObject({
    session: { moves: null, rounds_at_real_board: 1 },
    rounds: [{ plies: null, dice_rolls: null, real_board: 1, wealth_captured: 3 }, {}],
  });
});
