import { editionOf } from '../../engine/citizens/editions';
import type { Scenario } from '../../engine/citizens/scenario';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../engine/citizens/scenarios';
import { call } from './api';
import { authored, scenarioName, t, toldApart } from './messages';

let own = $state.raw<Record<string, Scenario>>({});

export async function loadLibrary(): Promise<void> {
  own = Object.fromEntries((await call('scenarios.list')).map(({ id, content }) => [id, content]));
}

/** Every scenario that can be played, by id. */
export function library(): Record<string, Scenario> {
  return { ...BUILT_IN, ...own };
}

export function scenariosOf(ids: string[]): Scenario[] {
  return ids.flatMap((id) => library()[id] ?? []);
}

export function scenarioOptions(): { value: string; label: string }[] {
  const names = toldApart(Object.values(library()).map(scenarioName));
  return Object.keys(library()).map((value, index) => ({ value, label: names[index] }));
}

/** Whose scenario it is. */
export function origin(id: string): 'designer' | 'ours' | 'yours' {
  if (id === DEFAULT_SCENARIO) return 'designer';
  return id in BUILT_IN ? 'ours' : 'yours';
}

/** The designer's scenario carries no words of ours, so its description is kept apart from it. */
export function describe(scenario: Scenario): { description: string; questions: string[] } {
  if (editionOf(scenario)?.id === DEFAULT_SCENARIO && !scenario.description) {
    return {
      description: t('scenarios.american'),
      questions: [t('rules.citizens.question'), t('scenarios.americanQuestion')],
    };
  }
  return {
    description: authored(scenario.description ?? '', scenario),
    questions: (scenario.questions ?? []).map((question) => authored(question, scenario)),
  };
}
