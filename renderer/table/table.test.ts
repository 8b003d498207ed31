import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { makePatch } from '../../engine/core/story-patch';
import { replay } from '../../engine/games/games';
import { parseSessionFile } from '../../engine/records/session-file';
import { PAUSE } from './autopilot';
import { PACE } from './staging';
import { Table } from './table';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (time) => vi.advanceTimersByTimeAsync(time);

/** A table at event `from` of a case. Each `answer` plays the case's next events for it. */
function sit(name, from, { white, black, reducedMotion = false } = {}) {
  const file = new URL(`../../engine/records/cases/${name}.json`, import.meta.url);
  const { setup, events } = parseSessionFile(readFileSync(file));
  const frames = [];
  const game = replay(setup, events.slice(0, from), (frame) => frames.push(frame));
  const moment = () => {
    const { at, turn, awaiting } = game;
    return { at, turn, awaiting, legal: game.legal(), full: false, frames: frames.splice(0) };
  };
  let waiting;
  const room = {
    act: vi.fn(() => (waiting = Promise.withResolvers()).promise),
    hint: vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1000, 'e1e2'))),
    stop: vi.fn(),
    sound: vi.fn(),
    reducedMotion: () => reducedMotion,
    game: { hasRounds: setup.game === 'citizens', lingers: (frame) => !!frame.resigned },
  };
  const head = { setup, players: { white: { level: white }, black: { level: black } } };
  const table = new Table({ ...moment(), head, story: game.story(), takeBacksAllowed: true }, room);
  function answer(count = 1) {
    const before = game.story();
    for (const event of events.slice(game.at, game.at + count)) game.apply(event);
    waiting.resolve({ ...moment(), patch: makePatch(before, game.story()) });
    return pass(0);
  }
  return { table, room, events, answer, fail: (error) => waiting.reject(error) };
}

const LIFE = 'citizens-american-life-in-full';
const first = (name, type) => sit(name, 0).events.findIndex((event) => event.type === type);

test('a life waits at its ledger, and the computer pauses before it answers', async () => {
  const { table, room, events, answer } = sit(LIFE, 0, { black: 'novice' });
  await pass(60_000);
  expect(table.legal).toEqual([]);
  table.proceed();
  void table.act(events[0]);
  await answer();
  await pass(PAUSE.move - 1);
  expect(room.act).toHaveBeenCalledTimes(1);
  await pass(1);
  expect(room.act).toHaveBeenLastCalledWith(1, { type: 'computer', steps: 1 });
});

test('dice are not given away while they roll', async () => {
  const { table, answer } = sit(LIFE, first(LIFE, 'dice'));
  table.proceed();
  table.rollForMe(true);
  await pass(0);
  await answer();
  expect([table.told, table.legal]).toEqual([table.cursor - 1, []]);
  await pass(PACE.firstDice);
  expect(table.told).toBe(table.cursor);
  expect(table.legal).not.toEqual([]);
});

test('after Stop no move is invited until the last answer is in, and no more is asked', async () => {
  const { table, room, answer } = sit(LIFE, 2);
  table.playOn('life');
  await pass(PAUSE.lapse);
  table.stop();
  expect(room.stop).toHaveBeenCalledOnce();
  expect(table.legal).toEqual([]);
  await answer(0);
  expect(table.legal).not.toEqual([]);
  await pass(60_000);
  expect(room.act).toHaveBeenCalledOnce();
});

test('finishing a round stops at its end', async () => {
  const { table, answer } = sit(LIFE, 2);
  table.playOn('round');
  while (!table.betweenRounds) await pass(PAUSE.lapse).then(() => answer());
  await pass(60_000);
  expect([table.lapse, table.frame.round]).toEqual([null, 1]);
});

test('a table that is left stops the computer and asks nothing more', async () => {
  const { table, room, answer } = sit(LIFE, 2, { white: 'club', black: 'club' });
  await pass(PAUSE.move);
  table.close();
  await answer();
  await pass(60_000);
  expect([room.stop.mock.calls.length, room.act.mock.calls.length]).toEqual([1, 1]);
});

test('a failed save ends a time-lapse, and a move by hand may be tried at once', async () => {
  const { table, room, events, fail } = sit(LIFE, 2);
  const failing = table.act(events[2]);
  table.playOn('life');
  fail(new Error('full'));
  await expect(failing).rejects.toThrow('full');
  expect(table.lapse).toBeNull();
  void table.act(events[2]);
  expect(room.act).toHaveBeenCalledTimes(2);
});

test('a hint shows that it is sought, is sought once, and is dropped when overtaken', async () => {
  const { table, room, events, answer } = sit(LIFE, 2);
  void table.askHint();
  void table.askHint();
  expect([table.hinting, room.hint.mock.calls.length]).toEqual([true, 1]);
  void table.act(events[2]);
  await answer();
  await pass(1000);
  expect([table.hinting, table.hint]).toEqual([false, null]);
});

test('the computer leaves time to read that its Bartleby resigned, even with no motion', async () => {
  const name = 'bartleby-bartleby-resigns';
  const { at } = sit(name, Infinity).table.frames.find(({ resigned }) => resigned);
  const { room } = sit(name, at, { white: 'club', black: 'club', reducedMotion: true });
  await pass(PACE.notice - 1);
  expect(room.act).not.toHaveBeenCalled();
  await pass(1);
  expect(room.act).toHaveBeenCalledOnce();
});

test('looking back passes over throws, invites no move, and holds the computer until now', async () => {
  const types = sit(LIFE, 0).events.map(({ type }) => type[0]);
  // After Xin's third move in a round with dice.
  const at = types.join('').indexOf('dmmdmmdmm') + 8;
  const { table, room } = sit(LIFE, at, { black: 'novice' });
  const seen = [table.frame.fen];
  for (let press = 0; press < 3; press++) {
    table.step(-1);
    seen.push(table.frames[table.past].fen);
  }
  expect(new Set(seen).size).toBe(4);
  await table.act({ type: 'chance' });
  await pass(60_000);
  expect([table.legal, table.awaiting, room.act.mock.calls]).toEqual([[], null, []]);
  for (let press = 0; press < 3; press++) table.step(1);
  await pass(PAUSE.move);
  expect([table.past, room.act.mock.calls.length]).toEqual([null, 1]);
});

test('two quick presses of Take back go two moves', async () => {
  const { table, room } = sit(LIFE, 4, { black: 'novice' });
  const earlier = [2, 0].map((at) => sit(LIFE, at, { black: 'novice' }).table);
  room.takeBack = async () => {
    const { view, frames } = earlier.shift();
    return { ...view, frames };
  };
  await Promise.all([table.takeBack(), table.takeBack()]);
  expect(table.frame.at).toBe(0);
});

test('a take-back calls off the computer, and leaves the person to move', async () => {
  const { table, room, answer } = sit('citizens-american-life-in-full', 1, { black: 'novice' });
  const start = sit('citizens-american-life-in-full', 0, { black: 'novice' }).table;
  room.takeBack = vi.fn(async () => ({ ...start.view, frames: start.frames }));
  await pass(PAUSE.move);
  expect(table.asking).toBe('computer');
  void table.takeBack();
  // There is only one move to take back.
  void table.takeBack();
  expect(room.stop).toHaveBeenCalled();
  // Its move was saved just before the stop.
  await answer();
  await pass(10_000);
  expect([room.takeBack.mock.calls.length, room.act.mock.calls.length]).toEqual([1, 1]);
  expect([table.frame.at, table.canTakeBack, table.legal]).toEqual([0, false, start.view.legal]);
});
