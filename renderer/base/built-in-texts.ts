import { editionOf } from '../../engine/citizens/editions';
import type { Scenario } from '../../engine/citizens/scenario';
import { isMessageKey, type MessageKey } from '../../engine/languages/english';

/** The keys of the labels that built-in scenarios share, by every wording they have been stored with. */
const LABELS = new Map([
  ['Inheritance', 'inheritance'],
  ["Citizen's dividend", 'dividend'],
  ['Healthcare', 'healthcare'],
  ['Bonus queen', 'bonusQueen'],
  ['Rent', 'rent'],
  ['Floor', 'floor'],
  ['Gift', 'gift'],
  ['Wealth tax', 'wealthTax'],
]);

/** The message for one of a scenario's texts, if the scenario is built in and the text is its own. */
export function builtInKey(text: string, scenario: Scenario): MessageKey | undefined {
  const edition = editionOf(scenario);
  if (!edition) return undefined;
  const { name, description, questions = [] } = edition.scenario;
  const parts = ['name', 'description', ...questions.map((_, index) => `question${index + 1}`)];
  const part = parts[[name, description, ...questions].indexOf(text)];
  const key = `builtIn.${part ? `${edition.id}.${part}` : LABELS.get(text)}`;
  return isMessageKey(key) ? key : undefined;
}
