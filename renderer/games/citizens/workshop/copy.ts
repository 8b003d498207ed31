import { withChange } from '../../../../engine/citizens/editing';
import { rulesOf } from '../../../../engine/citizens/phases';
import { LIMITS, type Scenario } from '../../../../engine/citizens/scenario';
import { authored, scenarioName, t } from '../../../base/messages';

/** The same rules, labelled in the language on screen, with no words that a change could make false. */
export function copyOf(source: Scenario, name: string): Scenario {
  let copy: Scenario = { ...source, name, description: undefined, questions: undefined };
  for (const rule of rulesOf(source)) {
    const label = rule.label && authored(rule.label, source);
    if (label !== rule.label) copy = withChange(copy, rule, { label });
  }
  return copy;
}

/** A name for a copy of `source` that is not among those `taken`. */
export function nameForCopy(source: Scenario, taken: string[]): string {
  const ending = (number: number): string => t('editor.copyOf', { name: '', number });
  for (let number = 1; ; number++) {
    const stem = scenarioName(source).slice(0, LIMITS.name - ending(number).length);
    const name = t('editor.copyOf', { name: stem, number });
    if (!taken.includes(name)) return name;
  }
}
