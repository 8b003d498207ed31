/** The tasks that the runner's threads have. They are bundled alone, which makes them faster. */
import { getPriority, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';
import type { GameEvent } from '../../engine/core/events';
import { liveLife } from '../../engine/simulation/life';
import type { Findings } from '../../engine/simulation/odds';
import { countLife, emptyTally, lifeSeed, type Experiment } from '../../engine/simulation/tally';

// Piscina's `niceIncrement` would need a native module. 19 is the lowest priority.
if (workerData?.niceness) setPriority(Math.min(19, getPriority() + workerData.niceness));

export function liveLives({
  scenario,
  levels,
  seed,
  from,
  to,
}: Experiment & { from: number; to: number }): Findings {
  const findings = { tally: emptyTally(scenario), results: '' };
  for (let life = from; life < to; life++) {
    const story = liveLife(scenario, levels, lifeSeed(seed, life));
    countLife(findings.tally, life, story);
    findings.results += Number(story.status === 'xin-won');
  }
  return findings;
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
