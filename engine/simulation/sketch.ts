import { Tracker } from '../citizens/account/tracker';
import type { GameEvent } from '../core/events';
import { liveLife } from './life';
import type { SimulationPlan } from './odds';
import { study } from './study';
import { lifeSeed } from './tally';

/** Of the plan's rounds and lives. */
const SHARE = 1 / 30;
const LEAST = { rounds: 100, lives: 10 };
const REPLIES = 2;

/** The shape of a life's chances from a little of its plan, to show while all of it is carried out. */
export function sketchChances({
  plan,
  events,
}: {
  plan: SimulationPlan;
  events: GameEvent[];
}): number[] {
  const { experiment } = plan;
  const { scenario, levels, seed } = experiment;
  const model = study({ experiment, rounds: Math.max(LEAST.rounds, SHARE * plan.rounds) });
  const lives = Array.from({ length: Math.max(LEAST.lives, SHARE * plan.lives) }, (_, life) =>
    liveLife(scenario, levels, lifeSeed(seed, life)),
  );
  const birth = lives.filter(({ status }) => status === 'xin-won').length / lives.length;
  const tracker = new Tracker(scenario, { levels, birth, model, way: scenario.way });
  const chances = [100 * birth];
  for (const event of events) {
    tracker.apply(event);
    chances.push(100 * tracker.chance(REPLIES));
  }
  return chances;
}
