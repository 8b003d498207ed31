import { setImmediate as turn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MOST_KEPT } from '../../db/findings';
import { openStore } from '../../db/store';
import { temporaryFolder, temporaryStore } from '../../db/testing';
import { scenarioSchema } from '../../engine/citizens/scenario';
import { livesToRank } from '../../engine/classroom/ranking';
import { DEFAULT_LEVELS } from '../../engine/players/levels';
import { difference, keyOf, planFor } from '../../engine/simulation/odds';
import { emptyTally } from '../../engine/simulation/tally';
import { log } from '../base/log';
import * as tasks from '../workers/tasks';
import { OddsService } from './odds-service';
import { Runner } from './runner';
import { resultsOf, LifeSeries } from './series';
import { storedOdds } from './stored-odds';

log.transports.file.level = log.transports.console.level = false;

/** The real tasks on this thread, with a model of few rounds. With `size` above one, they end out of order. */
function runnerOf(size, before = () => {}) {
  const done = [];
  async function runPure(name, input) {
    const number = done.push({ name, ...input });
    const turns = 1 + (number % 3);
    for (let count = 0; count < turns; count++) await turn();
    before(number);
    return tasks[name](name === 'study' ? { ...input, rounds: 40 } : input);
  }
  return Object.assign(new Runner(size, '', { runPure }), { done });
}

/** A die ends most of these lives within a few moves, and so they are quick. */
const asking = (queen, levels = { xin: 'random', entropy: 'random' }) => ({
  levels,
  scenario: scenarioSchema.parse({
    name: `${queen} queens`,
    rounds: 1,
    grants: [{ label: 'Gift', round: 1, pieces: { queen } }],
    dice: { fromRound: 1, count: 1 },
  }),
});
const [POOR, RICH] = [asking(0), asking(15)];
const NOWHERE = { find: () => undefined };
const keyFor = (question) => keyOf(planFor(question));
const allOf = (question) =>
  tasks.liveLives({ ...planFor(question).experiment, from: 0, to: planFor(question).lives });
const ALL_RICH = allOf(RICH);

test('odds grow until they are finished, and end the same on any number of workers', async () => {
  expect(ALL_RICH.results).toContain('1');
  for (const size of [1, 5]) {
    const service = new OddsService(runnerOf(size), NOWHERE);
    let [odds] = await service.advance([RICH]);
    expect(odds.finished).toBe(false);
    while (!odds.finished) {
      expect(odds.results).toBe(ALL_RICH.results.slice(0, odds.results.length));
      [odds] = await service.advance([RICH]);
    }
    expect(odds).toMatchObject(ALL_RICH);
  }
});

test('series that share their batches end as they would apart, though one is ahead and a batch fails', async () => {
  const questions = [POOR, RICH, asking(9), asking(9, { xin: 'newcomer', entropy: 'random' })];
  const all = questions.map((each, at) => new LifeSeries(planFor(each).experiment, 40 + at));
  let failed = false;
  const runner = runnerOf(3, (number) => {
    if (failed || !runner.done[number - 1].scenarios) return;
    failed = true;
    throw new Error('Lost');
  });
  const priority = 'interactive';
  await runner.live([all[1]], { priority, until: () => all[1].lived > 5 });
  await expect(runner.live(all, { priority })).rejects.toThrow('Lost');
  await runner.live([...all, all[0]], { priority });
  for (const { experiment, lives, findings } of all)
    expect(findings).toEqual(tasks.liveLives({ ...experiment, from: 0, to: lives }));
});

test('a ranking takes whole odds where they are known, and never changes a figure that it gave', async () => {
  const kept = new Map();
  const store = { find: (key) => kept.get(key), keep: (key, found) => kept.set(key, found) };
  // Every third life is won. Thousands of real ones would take minutes here.
  async function runPure(_, { scenario, scenarios, from, to }) {
    const tally = { ...emptyTally(scenario), lives: to - from };
    const found = { tally, results: '100'.repeat(700).slice(from, to) };
    return scenarios?.map(() => found) ?? found;
  }
  const serviceOf = (runPure) => new OddsService(new Runner(2, '', { runPure }), store);
  const questions = Array.from({ length: 9 }, (_, queens) => asking(queens, DEFAULT_LEVELS));
  async function ranked(service, some) {
    let odds = await service.advance(some, 'ranking');
    while (!odds.every(({ finished }) => finished)) odds = await service.advance(some, 'ranking');
    return odds;
  }
  const service = serviceOf(runPure);
  const [known] = await ranked(service, questions.slice(0, 1));
  expect(known).toMatchObject({ brief: false, tally: { lives: 2000 } });
  const all = await ranked(service, questions);
  const brief = { brief: true, results: known.results.slice(0, livesToRank(8)) };
  expect(all).toMatchObject([known, ...Array(8).fill(brief)]);
  expect(await serviceOf(null).advance(questions, 'ranking')).toEqual(all);
  expect(await service.finished([questions[1]])).toMatchObject([{ results: known.results }]);
  // Neither those whole odds, nor a late team, nor a restart moves what the class has seen.
  const late = [...questions, asking(9, DEFAULT_LEVELS), asking(10, DEFAULT_LEVELS)];
  for (const asked of [service, serviceOf(runPure)])
    for (const some of [late, questions.slice(0, 3)])
      expect((await asked.finished(some, 'ranking')).slice(0, 9)).toEqual(
        all.slice(0, some.length),
      );
});

test('what a person waits for goes ahead of what is prefetched, and takes it over', async () => {
  const runner = runnerOf(1);
  const service = new OddsService(runner, NOWHERE);
  const prefetched = service.basis(POOR, 'prefetch');
  await turn();
  await service.finished([RICH]);
  const batches = runner.done.slice(runner.done.findIndex((it) => it.scenario === RICH.scenario));
  expect(batches.filter(({ scenario }) => scenario !== RICH.scenario)).toEqual([]);
  expect(await service.basis(POOR)).toEqual(await prefetched);
  expect(runner.done.filter(({ name }) => name === 'study')).toHaveLength(1);
});

test('a long run stands aside while somebody waits, and then compares life by life', async () => {
  const runner = runnerOf(3);
  const waiting = Promise.withResolvers();
  const awaited = runner.queue.add(() => waiting.promise, { priority: 'interactive' });
  const all = [POOR, RICH]
    .map(planFor)
    .map(({ experiment, lives }) => new LifeSeries(experiment, lives));
  const run = runner.live(all, { priority: 'background' });
  await turn();
  expect(runner.done).toEqual([]);
  waiting.resolve();
  await Promise.all([awaited, run]);
  expect(resultsOf(all)[1]).toMatchObject({
    finished: true,
    difference: difference(allOf(POOR), ALL_RICH),
  });
});

test('a failure reaches whoever waits, keeps nothing, and the next to ask carries on', async () => {
  const keep = vi.fn();
  const runner = runnerOf(2, (count) => {
    if (count === 4) throw new Error('The thread died.');
  });
  const service = new OddsService(runner, { ...NOWHERE, keep });
  await expect(service.finished([RICH])).rejects.toThrow('The thread died.');
  expect(keep).not.toHaveBeenCalled();
  expect(await service.finished([RICH])).toMatchObject([ALL_RICH]);
});

test('levels that are too slow give rough odds, which name who played', async () => {
  const question = asking(0, { xin: 'random', entropy: 'master' });
  const [odds] = await new OddsService(runnerOf(1), NOWHERE).advance([question]);
  expect(odds).toMatchObject({ rough: true, levels: { xin: 'random', entropy: 'club' } });
});

async function livedWith(store, question = RICH) {
  const runner = runnerOf(1);
  const [odds] = await new OddsService(
    runner,
    storedOdds(() => store),
  ).finished([question]);
  expect(odds).toMatchObject(ALL_RICH);
  return runner.done.length > 0;
}

test('findings outlast the program under any name, and damaged ones are found again', async () => {
  const store = temporaryStore();
  expect(await livedWith(store)).toBe(true);
  expect(await livedWith(store, { ...RICH, scenario: { ...RICH.scenario, name: 'Mine' } })).toBe(
    false,
  );
  store.db.exec(`UPDATE findings SET content = replace(content, '"lives":', '"lives":1')`);
  expect(await livedWith(store)).toBe(true);
  expect(await livedWith(store)).toBe(false);
});

test('a database that is busy or closed costs only the keeping', async () => {
  const folder = temporaryFolder();
  const [store, other] = [temporaryStore(folder), openStore(folder)];
  onTestFinished(() => void other.db.close());
  const patience = store.db.pragma('busy_timeout');
  other.db.exec('BEGIN IMMEDIATE');
  await livedWith(store);
  expect(store.findings.find(keyFor(RICH))).toBeUndefined();
  expect(store.db.pragma('busy_timeout')).toEqual(patience);
  store.db.close();
  expect(await livedWith(store)).toBe(true);
});

test('only the latest findings are kept', () => {
  const { findings } = temporaryStore();
  const found = tasks.liveLives({ ...planFor(POOR).experiment, from: 0, to: 1 });
  for (let key = 0; key <= MOST_KEPT; key++) findings.keep(`${key}`, found);
  expect([0, 1, MOST_KEPT].map((key) => findings.find(`${key}`))).toEqual([
    undefined,
    found,
    found,
  ]);
});
