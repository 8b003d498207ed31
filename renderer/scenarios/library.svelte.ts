import type { Scenario } from '../../engine/citizens/scenario';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { authored } from '../messages';

/** Every scenario that can be played, by id. */
export function library(): Record<string, Scenario> {
  return BUILT_IN;
}

export function scenariosOf(ids: string[]): Scenario[] {
  return ids.flatMap((id) => library()[id] ?? []);
}

export function scenarioOptions(): { value: string; label: string }[] {
  return Object.entries(library()).map(([value, { name }]) => ({ value, label: authored(name) }));
}
