import { canHaveTwin } from '../../../engine/citizens/account/twin';
import type { Scenario } from '../../../engine/citizens/scenario';
import type { Setup } from '../../../engine/games/games';
import { isLife } from '../../../engine/games/lives';

/** A race is two people living twin lives, so it needs a scenario that has another start. */
export function raceScenario(setup: Setup): Scenario | undefined {
  return isLife(setup) && canHaveTwin(setup.scenario) ? setup.scenario : undefined;
}
