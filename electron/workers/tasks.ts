/** What worker threads do. Each export is a task that `Workers` can run by name. */
import type { GameEvent } from '../../engine/events';
import { replay, type Setup } from '../../engine/games';
import type { Level } from '../../engine/players/levels';
import { chooseMove } from '../../engine/players/player';
import { liveLife } from '../../engine/simulation/life';
import {
  countLife,
  emptyTally,
  lifeSeed,
  type Experiment,
  type Tally,
} from '../../engine/simulation/tally';

export function think(task: {
  setup: Setup;
  events: GameEvent[];
  level: Level;
  seed: number;
}): string {
  return chooseMove(replay(task.setup, task.events), task.level, task.seed);
}

export function liveLives({
  scenario,
  levels,
  seed,
  from,
  to,
}: Experiment & { from: number; to: number }): Tally {
  const tally = emptyTally(scenario);
  for (let life = from; life < to; life++) {
    countLife(tally, life, liveLife(scenario, levels, lifeSeed(seed, life)));
  }
  return tally;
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

export { debrief } from '../../engine/classroom/debrief';
export { playOut } from '../../engine/exhibit/play-out';
export { assessMoves } from '../../engine/review/assess';
export * from './record-tasks';
