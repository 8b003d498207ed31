/** The tasks that the runner's threads have. They are bundled alone, which makes them faster. */
import { getPriority, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';
import type { Scenario } from '../../engine/citizens/scenario';
import type { GameEvent } from '../../engine/core/events';
import { beforeEachEvent } from '../../engine/games/computer';
import { liveLife } from '../../engine/simulation/life';
import type { Findings } from '../../engine/simulation/odds';
import { liveSideBySide } from '../../engine/simulation/side-by-side';
import { countLife, emptyTally, lifeSeed, type Experiment } from '../../engine/simulation/tally';
import { heeding } from './giving-way';

// Piscina's `niceIncrement` would need a native module. 19 is the lowest priority.
if (workerData?.niceness) setPriority(Math.min(19, getPriority() + workerData.niceness));
if (workerData?.pause) beforeEachEvent(heeding(workerData.pause));

type Lives = Omit<Experiment, 'scenario'> & { from: number; to: number };

export function liveLives({ scenario, ...lives }: Lives & { scenario: Scenario }): Findings {
  return liveUnderEach({ ...lives, scenarios: [scenario] })[0];
}

export function liveUnderEach({
  scenarios,
  levels,
  seed,
  from,
  to,
}: Lives & { scenarios: Scenario[] }): Findings[] {
  const all = scenarios.map((scenario) => ({ tally: emptyTally(scenario), results: '' }));
  for (let life = from; life < to; life++) {
    liveSideBySide(scenarios, levels, lifeSeed(seed, life)).forEach((story, index) => {
      countLife(all[index].tally, life, story);
      all[index].results += Number(story.status === 'xin-won');
    });
  }
  return all;
}

export function recordLife({
  scenario,
  levels,
  seed,
  life,
}: Experiment & { life: number }): GameEvent[] {
  const events: GameEvent[] = [];
  liveLife(scenario, levels, lifeSeed(seed, life), events);
  return events;
}

export { liveToEnd } from '../../engine/society/life';
export { replayUnderVote } from '../../engine/classroom/vote-replay';
export { study } from '../../engine/simulation/study';
export { sketchChances } from '../../engine/simulation/sketch';
export { filmEvents, filmLife } from '../../engine/simulation/film';
export { liveWays, replayChoices } from '../../engine/simulation/ways';
export { playingOf } from '../../engine/simulation/life-account';
export * from './assess';
