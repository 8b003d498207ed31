/** For what is about lives alone: lessons, odds and the exhibit's closing. The linter says who may ask. */
import type { Scenario } from '../citizens/scenario';
import type { CitizensSetup } from './citizens';

export const LIVES = 'citizens';

/** Whether a set-up or a story is one of Citizen's Chess. */
export function isLife<Any extends { game: string }>(
  thing: Any,
): thing is Extract<Any, { game: typeof LIVES }> {
  return thing.game === LIVES;
}

export function lifeIn(scenario: Scenario): CitizensSetup {
  return { game: LIVES, scenario };
}
