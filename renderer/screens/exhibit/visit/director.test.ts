import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../../engine/citizens/scenarios';
import { makePatch } from '../../../../engine/core/story-patch';
import { chooseMove, nextEvent } from '../../../../engine/games/computer';
import { replay } from '../../../../engine/games/games';
import { lifeIn } from '../../../../engine/games/lives';
import { Table } from '../../../table/table';
import { Director } from './director';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const AMERICAN = BUILT_IN[DEFAULT_SCENARIO];
const LEVELS = { white: 'random', black: 'novice' };
/** Xin cannot lose a queen that is given every round, so the coin is sure to come. */
const EVENTFUL = {
  ...AMERICAN,
  grants: [{ label: 'Queens', round: 1, every: 1, pieces: { queen: 1 } }],
  queenCoin: { fromRound: 2, tailsTakes: 'all' },
  dice: { fromRound: 2, count: 1 },
};

/** A visit on the real rules. Given an earlier one's `events` and `seen`, it is that one reloaded. */
function visit(scenario, { events = [], seen = new Set() } = {}) {
  const setup = lifeIn(scenario);
  const frames = [];
  const game = replay(setup, events, (frame) => frames.push(frame));
  const moment = () => {
    const { at, turn, awaiting } = game;
    return { at, turn, awaiting, legal: game.legal(), full: false, frames: frames.splice(0) };
  };
  const room = {
    act: vi.fn(async (_at, intent) => {
      const before = game.story();
      for (let step = 0; step < (intent.steps ?? 1) && game.awaiting; step++) {
        events.push(intent.type === 'move' ? intent : nextEvent(game, LEVELS, 1));
        game.apply(events.at(-1));
        if (!frames.at(-1).event || game.awaiting === 'coin') break;
      }
      return { ...moment(), patch: makePatch(before, game.story()) };
    }),
    hint: async () => chooseMove(game, LEVELS.white, 1),
    game: { hasRounds: true },
  };
  const head = { setup, players: { white: {}, black: { level: 'novice' } } };
  const table = new Table({ ...moment(), head, story: game.story() }, room);
  const theatre = {
    seen: (cue) => seen.has(cue),
    saw: (cue) => seen.add(cue),
    sound() {},
    report: vi.fn(),
  };
  const director = new Director(table, theatre);
  const finished = vi.fn();
  void director.run().then(finished);

  /** Takes the way on whenever it waits, up to a cue. Gives the cues that waited. */
  async function walkTo(last) {
    const waited = [];
    for (;;) {
      await vi.advanceTimersByTimeAsync(10);
      const { cue, time, enough } = director;
      if (cue === last) return waited;
      if (time !== null) continue;
      waited.push(cue);
      if (cue !== 'move') director.next();
      else if (table.movesByHand < enough) void director.move();
      else director.playByHand(false);
    }
  }
  return { director, table, room, theatre, finished, events, seen, walkTo };
}

test.each([
  ['the designer’s life', AMERICAN],
  ['a short life', BUILT_IN['short-life']],
  ['a life in debt', BUILT_IN.debt],
  ['a long life', { ...AMERICAN, rounds: 40 }],
  ['a life of coins and dice', EVENTFUL],
])('%s passes in under half a minute', async (_name, scenario) => {
  const { director, table, finished, walkTo } = visit(scenario);
  const began = Date.now();
  await walkTo('over');
  expect(Date.now() - began).toBeLessThan(30_000);
  expect([table.over, table.movesByHand]).toEqual([true, 1]);
  director.next();
  await vi.advanceTimersByTimeAsync(0);
  expect(finished).toHaveBeenCalledOnce();
});

test('time stops for an ending by hand and the first coin and dice, and for no later ones', async () => {
  const { events, walkTo } = visit({ ...EVENTFUL, dice: { fromRound: 1, count: 1 } });
  const waited = (await walkTo('over')).filter((cue) => cue !== 'move');
  expect(waited).toEqual(['dice', 'ended', 'coin']);
  expect(events.filter(({ type }) => type === 'coin').length).toBeGreaterThan(1);
});

test.each(['move', 'dice', 'over'])(
  'a reload at %s comes back to it, with nothing played',
  async (cue) => {
    const first = visit(AMERICAN);
    await first.walkTo(cue);
    first.director.close();
    const again = visit(AMERICAN, first);
    expect(await again.walkTo(cue)).toEqual([]);
    expect(again.room.act).not.toHaveBeenCalled();
  },
);

test.each(['dice', 'coin', 'over'])('tapping Faster does not tap through %s', async (cue) => {
  const { director, walkTo } = visit(EVENTFUL);
  await walkTo('passing');
  while (director.cue !== cue) {
    if (director.time === null) director.next();
    else director.hurry();
    await vi.advanceTimersByTimeAsync(100);
  }
  director.next();
  await vi.advanceTimersByTimeAsync(2000);
  expect([director.cue, director.time, director.held]).toEqual([cue, null, true]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(director.held).toBe(false);
});

test('a visitor can take the life back, and it then waits for them', async () => {
  const { director, table, walkTo } = visit(AMERICAN);
  await walkTo('carry');
  director.playByHand(true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([director.cue, table.frame.round, table.legal.length > 0]).toEqual(['move', 2, true]);
});

test('a failed save stops time until the visitor goes on, and leaving stops it for good', async () => {
  const { director, room, theatre, walkTo } = visit(AMERICAN);
  await walkTo('passing');
  room.act.mockClear().mockRejectedValueOnce(new Error('full'));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([director.cue, theatre.report.mock.calls.length]).toEqual(['stalled', 1]);
  await walkTo('carry');
  director.close();
  room.act.mockClear();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(room.act).not.toHaveBeenCalled();
});
