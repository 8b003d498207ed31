import { expect, test, vi } from 'vitest';
import { ConflictError } from '../../db/history/sessions';
import { temporaryStore } from '../../db/testing';
import { scenarioSchema } from '../../engine/citizens/scenario';
import { applyPatch } from '../../engine/core/story-patch';
import { playOut } from '../../engine/games/computer';
import { lifeIn } from '../../engine/games/lives';
import { summarise } from '../../engine/games/summary';
import {
  makeSessionFile,
  parseSessionFile,
  parseWholeSessionFile,
} from '../../engine/records/session-file';
import { liveLife } from '../../engine/simulation/life';
import { caseSession, putSession } from '../storage/transfer/testing';
import { think } from '../workers/think';
import { LiveSession } from './live-session';

const limit = vi.hoisted(() => ({ events: 100_000 }));
vi.mock('../../engine/records/session-file', async (original) => ({
  ...(await original()),
  get MAX_EVENTS() {
    return limit.events;
  },
}));

/** The real search, answered only once `gate` opens, and whether or not it was called off. */
function open(name, fields = {}) {
  const store = temporaryStore();
  const session = caseSession(name, fields);
  putSession(store, session);
  const workers = {
    asked: [],
    gate: Promise.resolve(),
    async runPure(_, question, signal) {
      this.asked.push({ ...question, signal });
      await this.gate;
      return think(structuredClone(question));
    },
  };
  const stored = () => store.sessions.find(session.id);
  return {
    store,
    session,
    workers,
    stored,
    live: new LiveSession(session, store.sessions, workers),
  };
}

const move = (move) => ({ type: 'move', move });
const computer = (steps) => ({ type: 'computer', steps });

test('Stop ends the search, commits nothing, and the next move by hand counts', async () => {
  const { live, workers, stored } = open('citizens-start');
  const { promise, resolve } = Promise.withResolvers();
  workers.gate = promise;
  const batch = live.act(0, computer(4));
  live.stop();
  expect(workers.asked[0].signal.aborted).toBe(true);
  resolve();
  expect(await batch).toMatchObject({ at: 0, frames: [] });
  await live.act(0, move('e1e2'));
  expect(stored().events).toEqual([move('e1e2')]);
});

test('hints share one search, which a move calls off', async () => {
  const { live, workers } = open('citizens-start');
  const hints = [live.hint(), live.hint(), live.hint()];
  await live.act(0, move('e1e2'));
  expect(await Promise.all(hints)).toEqual([null, null, null]);
  expect(workers.asked).toHaveLength(1);
});

test('a session that was lengthened elsewhere is taken up where the store has it', async () => {
  const { live, store, session, stored } = open('citizens-start');
  putSession(store, { ...session, events: [move('e1d1'), move('e7e5')] });
  await expect(live.act(0, move('e1e2'))).rejects.toThrow(ConflictError);

  const caughtUp = await live.act(0, move('e1e2'));
  expect(caughtUp.frames.map(({ lastMove }) => lastMove)).toEqual(['e1d1', 'e7e5']);
  await live.act(2, computer(1));
  expect(stored().events).toHaveLength(3);
  expect(stored()).toEqual(live.session);
});

test('a session that was deleted elsewhere shows no move and is not brought back', async () => {
  const { live, store, session, stored } = open('citizens-start');
  const before = live.view();
  store.sessions.remove(session.id);
  await expect(live.act(0, move('e1e2'))).rejects.toThrow(ConflictError);
  expect(live.view()).toEqual(before);
  expect(stored()).toBeNull();
});

test.each(['citizens-start', 'bartleby-start'])(
  '%s, played by patches and sequels, is the game that is played whole',
  async (name) => {
    const { live, store, session, workers, stored } = open(name);
    const append = vi.spyOn(store.sessions, 'append');
    const { levels } = live.view();
    let { at, awaiting, story } = live.view();
    while (awaiting) {
      const update = await live.act(at, computer(3));
      ({ at, awaiting } = update);
      story = applyPatch(story, structuredClone(update.patch));
      expect(story).toEqual(live.view(at).story);
    }
    const { events } = stored();
    expect(events).toEqual(playOut({ ...session, levels }));
    expect(append.mock.lastCall[1]).toEqual(summarise(story, events));
    expect(Math.max(...workers.asked.map(({ events }) => events.length))).toBeLessThan(6);
  },
);

test('one seed gives the table the life that the simulator lives', async () => {
  const seed = 11;
  const levels = { xin: 'novice', entropy: 'casual' };
  const players = {
    white: { name: '', level: levels.xin },
    black: { name: '', level: levels.entropy },
  };
  const scenario = scenarioSchema.parse({
    name: 'Short',
    rounds: 3,
    grants: [{ label: 'A queen', round: 1, pieces: { queen: 1 } }],
    queenCoin: { fromRound: 2, tailsTakes: 'all' },
    dice: { fromRound: 1, count: 1 },
  });
  const { live, stored } = open('citizens-start', { setup: lifeIn(scenario), players, seed });
  for (let view = live.view(); view.awaiting;) view = await live.act(view.at, computer(50));
  const simulated = [];
  liveLife(scenario, levels, seed, simulated);
  expect(stored().events).toEqual(simulated);
  expect(simulated.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['move', 'dice', 'coin']),
  );
});

test('a thread that has lost the game is told all of it again', async () => {
  const { live, session, workers, stored } = open('citizens-start');
  for (const at of [0, 1]) await live.act(at, computer(1));
  // A thread remembers only so many games.
  for (let other = 0; other < 500; other++)
    think({
      sequel: { key: `${other}`, from: 0 },
      setup: session.setup,
      events: [],
      levels: { white: 'random', black: 'random' },
      seed: 1,
    });
  await live.act(2, computer(1));
  expect(workers.asked.slice(2).map(({ sequel }) => sequel.from)).toEqual([1, 0]);
  expect(stored().events).toHaveLength(3);
});

test('in Bartleby Chess the computer stands in for both people at one level', () => {
  const { white, black } = open('bartleby-start').live.view().levels;
  expect(white).toBe(black);
});

test('play ends at the length that import accepts', async ({ onTestFinished }) => {
  limit.events = 3;
  onTestFinished(() => void (limit.events = 100_000));
  const { live, stored } = open('citizens-start');
  while (!live.view().full) await live.act(live.view().at, computer(50));
  await expect(live.act(3, computer(1))).rejects.toThrow('limit of 3 events');
  expect(live.view()).toMatchObject({ at: 3, full: true, legal: [] });
  expect(parseSessionFile(makeSessionFile(stored())).events).toHaveLength(3);
});

test('two people who hide the help get none, until they ask for it back', async () => {
  const { live, stored } = open('citizens-start');
  live.setUnaided(true);
  expect(await live.hint()).toBeNull();
  expect(await live.act(0, computer(1))).toMatchObject({ at: 0 });
  await live.act(0, move('e1e2'));
  expect(parseWholeSessionFile(makeSessionFile(stored())).head.unaided).toBe(true);
  live.setUnaided(false);
  expect(await live.act(1, computer(1))).toMatchObject({ at: 2 });
});
